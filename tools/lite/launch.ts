import { Camera, Color, director, screen, view } from './cc/index';
import type { TouchType } from './cc/input';
import type { Pack, SqueezedPack } from './pack-format';
import { unsqueeze } from './unsqueeze';
import { WebGlScreen } from './webgl';

export interface WindowSize {
  readonly widthPt: number;
  readonly heightPt: number;
  readonly pixelRatio: number;
}

/** What the lite runtime needs of a browser or a mini-game host. */
export interface Surface {
  readonly canvas: Pick<HTMLCanvasElement, 'width' | 'height' | 'getContext'>;
  createImage(): HTMLImageElement;
  nowMs(): number;
  measure(): WindowSize;
  onResize(listener: () => void): void;
  /** In points from the window's top left. */
  onTouch(listener: (type: TouchType, id: number, xPt: number, yPt: number) => void): void;
  onContextRestored?(listener: () => void): void;
  /** Tells the player why there is no game. */
  showFailure(): void;
}

/** Loads the sheets and runs the scene. */
export function launch(surface: Surface, squeezed: SqueezedPack, sheetUrls: readonly string[]): void {
  // One more for the pack, which is read while the sheets load.
  let waiting = sheetUrls.length + 1;
  let start: (() => void) | null = null;
  const fail = (error?: unknown): void => {
    if (error) console.error(error);
    if (waiting < Infinity) surface.showFailure();
    waiting = Infinity;
  };
  const arrive = (): void => {
    try {
      if (--waiting === 0) start?.();
    } catch (error) {
      fail(error);
    }
  };
  const sheets = sheetUrls.map((url) =>
    Object.assign(surface.createImage(), { onload: arrive, onerror: () => fail(), src: url }),
  );
  const gl = surface.canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!gl) {
    fail();
    return;
  }
  const pack = unsqueeze(squeezed);
  start = () => run(surface, pack, sheets, gl);
  arrive();
}

function run(surface: Surface, pack: Pack, sheets: readonly TexImageSource[], gl: WebGLRenderingContext): void {
  let size = surface.measure();
  const resize = (): void => {
    size = surface.measure();
    const width = Math.round(size.widthPt * size.pixelRatio);
    const height = Math.round(size.heightPt * size.pixelRatio);
    const { windowSize } = screen;
    if (!(width > 0 && height > 0) || (width === windowSize.width && height === windowSize.height)) return;
    surface.canvas.width = width;
    surface.canvas.height = height;
    view.resize(width, height);
  };
  resize();
  surface.onResize(resize);

  let display = new WebGlScreen(gl, sheets, pack);
  surface.onContextRestored?.(() => (display = new WebGlScreen(gl, sheets, pack)));
  director.runScene(pack);
  surface.onTouch((type, id, xPt, yPt) => director.touch(type, id, xPt / size.widthPt, yPt / size.heightPt));

  const clearColour = director.getScene().getComponentsInChildren(Camera)[0]?.color ?? new Color();
  let lastMs = surface.nowMs();
  const frame = (): void => {
    // Asked for first, so that one failing frame does not end the game.
    requestAnimationFrame(frame);
    const nowMs = surface.nowMs();
    // As in the engine, a clock that is set back gives no time.
    const frameSeconds = Math.max(0, nowMs - lastMs) / 1000;
    lastMs = nowMs;
    director.tick(frameSeconds);
    display.begin(screen.windowSize, view.getVisibleSize(), clearColour);
    director.draw(display.batch);
    display.batch.flush();
    director.root.device.numDrawCalls = display.drawCalls;
  };
  frame();
}
