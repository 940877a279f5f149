// A worker has no DOM, which makes it the nearest thing in a browser to a mini-game host.
import { Handset } from '../hosts/handset';
import { quickWait } from './quick-wait';

// Taken now, because the handset removes every global that a host does not document.
const scope = self;
const { OffscreenCanvas: Canvas, FileReaderSync: Reader } = scope;
const [reply, runScript, download, decode] = [postMessage, importScripts, fetch, createImageBitmap].map((call) =>
  call.bind(scope),
);

let handset: Handset;
const loading = [];

function graphicsOn(canvas) {
  const gl = WebGLRenderingContext.prototype;
  const { texSubImage2D } = gl;
  gl.texSubImage2D = function (...args) {
    texSubImage2D.apply(this, args.with(-1, args.at(-1).bitmap));
  };
  return {
    screenCanvas: () => canvas,
    offscreenCanvas: () => new Canvas(1, 1),
    image: () => ({
      set src(path) {
        const loaded = download(path).then(async (response) => {
          this.bitmap = await decode(await response.blob(), { premultiplyAlpha: 'none' });
          this.onload();
        });
        loading.push(loaded);
      },
    }),
  };
}

const screenCanvas = new Canvas(1, 1);

const CALLS = {
  async launch(settings) {
    handset = new Handset(scope, settings, graphicsOn(screenCanvas));
    runScript('game.js');
    // The first sheets bring the loading of the rest.
    while (loading.length > 0) await Promise.all(loading.splice(0));
    handset.wait(0.1);
  },
  wait: (seconds) => quickWait(handset.clock, seconds),
  touch: (...args) => handset.touch(...args),
  look: () => handset.look(),
  report: () => handset.report(),
  emit: (event, detail) => void handset.host.emit(event, detail),
  shareFromMenu: (channel) => handset.host.shareFromMenu(channel),
  screenshot: async () => new Reader().readAsDataURL(await screenCanvas.convertToBlob()),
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
