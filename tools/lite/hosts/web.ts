import { assetManager, director, view } from '../cc/index';
import { bundleScript } from '../pack-format';
import { loadImage, mouseAsFinger, registeredBundle } from '../surface';
import type { Picture, Surface } from '../surface';
import { loadWebSound } from './web-sound';

/** The engine's limit on the web; more pixels cost more than they show. */
const MOST_PIXEL_RATIO = 2;
/** The engine's units of scrolling for each pixel that a browser would scroll. */
const WHEEL_GAIN = 5;

export function createSurface(): Surface {
  // The engine has the same global, for looking at the scene from the console.
  Object.assign(window, { cc: { director, view } });
  const canvas = document.getElementById('GameCanvas') as HTMLCanvasElement;
  const asked = new Set<string>();
  let retries = 0;
  return {
    canvas,
    createCanvas: () => document.createElement('canvas'),
    async loadBundle(name) {
      // A browser would make a second request for the same address wait for the first.
      const again = asked.has(name) ? `?try=${++retries}` : '';
      asked.add(name);
      if (!registeredBundle(window, name)) await runScript(bundleScript(name, false) + again);
      return registeredBundle(window, name);
    },
    loadPicture,
    loadSound: loadWebSound,
    nowMs: () => performance.now(),
    measure: () => ({
      widthPt: canvas.clientWidth,
      heightPt: canvas.clientHeight,
      pixelRatio: Math.min(window.devicePixelRatio, MOST_PIXEL_RATIO),
    }),
    onResize: (listener) => window.addEventListener('resize', listener),
    onTouch(listener) {
      listenToFingers(canvas, listener);
      listenToMouse(canvas, listener);
    },
    onMouse(listener) {
      canvas.addEventListener('mousemove', ({ clientX, clientY }) => listener(clientX, clientY, 0));
      canvas.addEventListener(
        'wheel',
        ({ clientX, clientY, deltaY }) => listener(clientX, clientY, WHEEL_GAIN * deltaY),
        {
          passive: true,
        },
      );
    },
    onContextRestored(listener) {
      canvas.addEventListener('webglcontextrestored', (event) => {
        // Says that it is dealt with, or the game would reload the page.
        event.preventDefault();
        listener();
      });
    },
    showFailure: () => document.getElementById('NoWebGL')?.removeAttribute('hidden'),
  };
}

/** A page that was opened from disk may run a script beside it, but may not read any other file. */
function runScript(src: string): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), { src });
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = (): void => reject(new Error(`Could not load ${src}.`));
    document.head.appendChild(script);
  }).finally(() => script.remove());
}

/** WebGL decodes an image on the page's thread, and a bitmap comes decoded. */
async function loadPicture(url: string): Promise<Picture> {
  if (!assetManager.allowImageBitmap) return loadImage(new Image(), url);
  return createImageBitmap(await (await fetch(url)).blob(), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
}

type TouchListener = Parameters<Surface['onTouch']>[0];

function listenToFingers(canvas: HTMLCanvasElement, listener: TouchListener): void {
  for (const phase of ['start', 'move', 'end', 'cancel'] as const) {
    const forward = (event: TouchEvent): void => {
      // This also stops the browser from repeating the touch as a mouse click.
      if (event.cancelable) event.preventDefault();
      for (const touch of Array.from(event.changedTouches))
        listener(`touch-${phase}`, touch.identifier, touch.clientX, touch.clientY);
    };
    canvas.addEventListener(`touch${phase}`, forward, { passive: false });
  }
}

function listenToMouse(canvas: HTMLCanvasElement, listener: TouchListener): void {
  const forward = mouseAsFinger(listener);
  canvas.addEventListener('mousedown', ({ clientX, clientY }) => forward('touch-start', clientX, clientY));
  window.addEventListener('mousemove', ({ clientX, clientY }) => forward('touch-move', clientX, clientY));
  window.addEventListener('mouseup', ({ clientX, clientY }) => forward('touch-end', clientX, clientY));
}
