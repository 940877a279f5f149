import { director, view } from '../cc/index';
import type { TouchType } from '../cc/input';
import { bytesOfDense } from '../dense-text';
import { loadImage } from '../launch';
import type { Surface } from '../launch';
import { textOf } from '../unsqueeze';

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
function loadSheet(...[source, loaded, failed]: Parameters<Surface['loadSheet']>): void {
  const bytes = bytesOfDense(source);
  const asImage = (): void => loadImage(new Image(), `data:image/webp;base64,${btoa(textOf(bytes))}`, loaded, failed);
  if (!navigator.userAgent.includes('Chrome/')) return asImage();
  createImageBitmap(new Blob([bytes]), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }).then(
    loaded,
    asImage,
  );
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
