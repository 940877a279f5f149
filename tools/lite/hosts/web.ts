import { director, view } from '../cc/index';
import type { TouchType } from '../cc/input';
import { loadImage } from '../launch';
import type { Surface } from '../launch';

/** The engine's limit on the web; more pixels cost more than they show. */
const MOST_PIXEL_RATIO = 2;
/** The engine gives the mouse to the game as this finger. */
const MOUSE_ID = 0;

export function createSurface(): Surface {
  // The engine has the same global, for looking at the scene from the console.
  Object.assign(window, { cc: { director, view } });
  const canvas = document.getElementById('GameCanvas') as HTMLCanvasElement;
  return {
    canvas,
    loadSheet,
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

/** WebGL decodes an image on the page's thread, and a bitmap comes decoded. Only Chromium is sure to leave its alpha straight. */
function loadSheet(...job: Parameters<Surface['loadSheet']>): void {
  const [url, loaded] = job;
  const asImage = (): void => loadImage(new Image(), ...job);
  if (!navigator.userAgent.includes('Chrome/')) return asImage();
  const blob = new Blob([bytesOf(atob(url.slice(url.indexOf(',') + 1)))]);
  createImageBitmap(blob, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }).then(loaded, asImage);
}

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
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
  let isDown = false;
  const forward = (type: TouchType, event: MouseEvent): void => {
    if (!isDown && type !== 'touch-start') return;
    isDown = type !== 'touch-end';
    listener(type, MOUSE_ID, event.clientX, event.clientY);
  };
  canvas.addEventListener('mousedown', (event) => forward('touch-start', event));
  window.addEventListener('mousemove', (event) => forward('touch-move', event));
  window.addEventListener('mouseup', (event) => forward('touch-end', event));
}
