// A worker has no DOM, which makes it the nearest thing in a browser to a mini-game host.
import { paint, quickWait } from '../../tools/browser/quick-wait';
import { BuiltPackage } from '../hosts/built-package';
import { Handset } from '../hosts/handset';
import { paintAsSprites } from './as-sprites';

// Taken now, because the handset removes every global that a host does not document.
const scope = self;
const { OffscreenCanvas: Canvas, FileReaderSync: Reader, XMLHttpRequest: Request, Blob: Bytes } = scope;
const [reply, runScript, decode, later] = [postMessage, importScripts, createImageBitmap, setTimeout].map((call) =>
  call.bind(scope),
);
const utf8 = new TextDecoder();

let handset: Handset;
const decoding = [];

async function letLoad() {
  await Promise.all(decoding.splice(0));
  await new Promise((done) => later(done));
}

function packageOf(files: string[]) {
  const read = new Map();
  const bytes = (path) => {
    if (files.includes(path) && !read.has(path)) {
      const request = new Request();
      request.open('GET', path, false);
      request.responseType = 'arraybuffer';
      request.send();
      read.set(path, new Uint8Array(request.response));
    }
    return read.get(path);
  };
  return new BuiltPackage({
    has: (path) => files.includes(path),
    bytes,
    text: (path) => utf8.decode(bytes(path)),
    compile(path) {
      runScript(`${path}?module`);
      return scope.lastModule;
    },
  });
}

function graphicsOn(canvas, built) {
  const gl = WebGLRenderingContext.prototype;
  for (const call of ['texImage2D', 'texSubImage2D']) {
    const real = gl[call];
    gl[call] = function (...args) {
      const source = args.at(-1);
      real.apply(this, args.with(-1, source?.bitmap ?? source?.real ?? source));
    };
  }
  return {
    screenCanvas: () => canvas,
    offscreenCanvas: () => new Canvas(1, 1),
    decode(path, loaded) {
      const decoded = decode(new Bytes([built.read(path)]), { premultiplyAlpha: 'none' });
      decoding.push(decoded.then((bitmap) => loaded({ bitmap, width: bitmap.width, height: bitmap.height })));
    },
  };
}

const screenCanvas = new Canvas(1, 1);

const CALLS = {
  async launch(settings, files) {
    const built = packageOf(files);
    handset = new Handset(scope, settings, graphicsOn(screenCanvas, built), built);
    for (handset.start(); !handset.hasBooted(); handset.clock.frame()) await letLoad();
  },
  wait: (seconds) => quickWait(handset.clock, seconds, letLoad),
  touch: (...args) => handset.touch(...args),
  look: () => JSON.stringify(handset.look()),
  report: () => handset.report(),
  emit: (event, detail) => void handset.host.emit(event, detail),
  shareFromMenu: (channel) => handset.host.shareFromMenu(channel),
  shareToMoments: () => handset.host.shareToMoments(),
  async screenshot() {
    paint(handset.clock, scope.cc);
    return new Reader().readAsDataURL(await screenCanvas.convertToBlob());
  },
  async screenshotAsSprites() {
    const layers = paintAsSprites(scope.cc, () => paint(handset.clock, scope.cc));
    return { layers, url: new Reader().readAsDataURL(await screenCanvas.convertToBlob()) };
  },
  /** What a package would meet if it tried these. */
  probe() {
    const attempt = (code) => {
      try {
        return code();
      } catch (error) {
        return error.name;
      }
    };
    const globals = [
      'window',
      'document',
      'self',
      'fetch',
      'performance',
      'TextDecoder',
      'btoa',
      'Intl',
      'Proxy',
      'URL',
    ];
    return {
      globals: globals.filter((name) => name in scope),
      codeFromText: attempt(() => new Function('return 1')()),
    };
  },
};

addEventListener('message', async ({ data: [name, ...args] }) => {
  try {
    reply({ value: await CALLS[name](...args) });
  } catch (error) {
    reply({ error: String(error.stack) });
  }
});
