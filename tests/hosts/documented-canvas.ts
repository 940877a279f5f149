// Kept here, because a simulated host removes the global.
const Guard = Proxy;

/** What both hosts document for a 2D canvas and draw correctly. */
const DOCUMENTED = new Set(
  `arc arcTo beginPath bezierCurveTo clearRect closePath createLinearGradient createRadialGradient drawImage fill
   fillRect fillStyle fillText font globalAlpha lineCap lineJoin lineTo lineWidth measureText moveTo quadraticCurveTo
   rect restore rotate save scale stroke strokeRect strokeStyle strokeText textAlign textBaseline translate`.split(
    /\s+/,
  ),
);

/** The engine's adapter tells a canvas from other things by its class. */
class HostCanvas {}

/** Wraps a real canvas so that it offers only that, and can be saved to a temporary file. */
export function documentedCanvas(canvas, saveFile: (picture) => string, alsoAllowed: string[] = []) {
  const context = canvas.getContext('2d');
  const allow = (name) => {
    if (!DOCUMENTED.has(name) && !alsoAllowed.includes(name))
      throw new Error(`The hosts do not document the 2D member ${String(name)}.`);
    return name;
  };
  // A host's image is a wrapper too.
  const drawImage = (image, ...places) => context.drawImage(image.bitmap ?? image.real, ...places);
  const member = (name) => (typeof context[name] === 'function' ? context[name].bind(context) : context[name]);
  const guarded = new Guard(context, {
    get: (_, name) => (name === 'drawImage' ? drawImage : member(allow(name))),
    set: (_, name, value) => Reflect.set(context, allow(name), value),
  });
  return {
    __proto__: HostCanvas.prototype,
    /** For the simulated WebGL. */
    real: canvas,
    get width() {
      return canvas.width;
    },
    set width(width) {
      canvas.width = Math.max(1, width);
    },
    get height() {
      return canvas.height;
    },
    set height(height) {
      canvas.height = Math.max(1, height);
    },
    getContext: (kind) => (kind === '2d' ? guarded : null),
    toTempFilePathSync() {
      const { width, height } = canvas;
      return saveFile({ width, height, rgba: context.getImageData(0, 0, width, height).data });
    },
  };
}
