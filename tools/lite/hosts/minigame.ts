import { SCREEN_LOOK_SECONDS } from '../../../assets/scripts/platform/minigame/metrics';
import { director, view } from '../cc/index';
import type { TouchType } from '../cc/input';
import { loadImage } from '../launch';
import type { Surface, WindowSize } from '../launch';

/** For a host that will not say. */
const USUAL_PIXEL_RATIO = 2;

interface HostTouch {
  readonly identifier: number;
  readonly clientX?: number;
  readonly clientY?: number;
  /** Douyin documents only these two. */
  readonly screenX?: number;
  readonly screenY?: number;
}

type TouchSubscription = (listener: (event: { readonly changedTouches: readonly HostTouch[] }) => void) => void;

/** The calls that the lite runtime makes on either host. */
export interface SurfaceHost {
  createCanvas(): unknown;
  createImage(): unknown;
  showModal(options: { content: string; showCancel: boolean }): unknown;
  onShow(listener: () => void): void;
  onWindowResize?(listener: () => void): void;
  readonly onTouchStart: TouchSubscription;
  readonly onTouchMove: TouchSubscription;
  readonly onTouchEnd: TouchSubscription;
  readonly onTouchCancel: TouchSubscription;
}

/** For a call that the game can do without. The platform layer makes it too, and logs the failure. */
function optional<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

export function miniGameSurface(host: SurfaceHost, readWindow: () => Partial<WindowSize>): Surface {
  Object.assign(GameGlobal, { cc: { director, view } });
  // The first canvas is the screen, and begins at its size in points.
  const canvas = host.createCanvas() as Surface['canvas'];
  let size: WindowSize = { widthPt: canvas.width, heightPt: canvas.height, pixelRatio: USUAL_PIXEL_RATIO };
  return {
    canvas,
    loadSheet: (...job) => loadImage(host.createImage() as HTMLImageElement, ...job),
    // The hosts' finer clock counts in milliseconds on some phones and microseconds on others.
    nowMs: () => Date.now(),
    measure() {
      const { widthPt = 0, heightPt = 0, pixelRatio = 0 } = optional(readWindow) ?? {};
      if (widthPt > 0 && heightPt > 0) size = { widthPt, heightPt, pixelRatio: pixelRatio || USUAL_PIXEL_RATIO };
      return size;
    },
    onResize(listener) {
      const keepLooking = (): void => SCREEN_LOOK_SECONDS.forEach((seconds) => setTimeout(listener, 1000 * seconds));
      keepLooking();
      optional(() => host.onWindowResize?.(listener));
      optional(() => host.onShow(keepLooking));
    },
    onTouch(listener) {
      const forward =
        (type: TouchType): Parameters<TouchSubscription>[0] =>
        ({ changedTouches }) => {
          for (const { identifier, clientX, clientY, screenX, screenY } of Array.from(changedTouches)) {
            listener(type, identifier, clientX ?? screenX ?? 0, clientY ?? screenY ?? 0);
          }
        };
      host.onTouchStart(forward('touch-start'));
      host.onTouchMove(forward('touch-move'));
      host.onTouchEnd(forward('touch-end'));
      optional(() => host.onTouchCancel(forward('touch-cancel')));
    },
    onContextRestored(listener) {
      // Neither host documents these events, but WebGL does.
      const target = canvas as HTMLCanvasElement;
      optional(() => target.addEventListener('webglcontextlost', (event) => event.preventDefault()));
      optional(() => target.addEventListener('webglcontextrestored', listener));
    },
    showFailure: () => host.showModal({ content: '游戏画面没能启动，请退出后重新打开。', showCancel: false }),
  };
}
