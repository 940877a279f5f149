import { Camera, Color, director, screen, view } from './cc/index';
import type { TouchType } from './cc/input';
import type { SqueezedPack } from './pack-format';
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
  /** Calls one of the two, perhaps before it returns. */
  loadSheet(url: string, loaded: (sheet: TexImageSource) => void, failed: () => void): void;
  nowMs(): number;
  measure(): WindowSize;
  onResize(listener: () => void): void;
  /** In points from the window's top left. */
  onTouch(listener: (type: TouchType, id: number, xPt: number, yPt: number) => void): void;
  onContextRestored(listener: () => void): void;
  /** Tells the player why there is no game. */
  showFailure(): void;
}

export function loadImage(image: HTMLImageElement, ...[url, loaded, failed]: Parameters<Surface['loadSheet']>): void {
  image.onload = (): void => loaded(image);
  image.onerror = failed;
  image.src = url;
}

/** Loads the sheets and runs the scene. */
export function launch(surface: Surface, squeezed: SqueezedPack, sheetUrls: readonly string[]): void {
  // One more for the scene, which is built while the sheets load.
  let waiting = sheetUrls.length + 1;
  let begin: (() => void) | null = null;
  const fail = (error?: unknown): void => {
    if (error) console.error(error);
    if (waiting < Infinity) surface.showFailure();
    waiting = Infinity;
  };
  const arrive = (prepare?: () => void): void => {
    try {
      prepare?.();
      if (--waiting === 0) begin?.();
    } catch (error) {
      fail(error);
    }
  };
  const sheets: TexImageSource[] = [];
  sheetUrls.forEach((url, place) =>
    surface.loadSheet(
      url,
      (sheet) => arrive(() => (sheets[place] = sheet)),
      () => fail(),
    ),
  );
  const gl = surface.canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (gl) arrive(() => (begin = setUp(surface, squeezed, sheets, gl)));
  else fail();
}

/** Gives the way to begin, once the sheets have loaded. */
function setUp(
  surface: Surface,
  squeezed: SqueezedPack,
  sheets: readonly TexImageSource[],
  gl: WebGLRenderingContext,
): () => void {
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

  // The shaders compile in another process meanwhile.
  let display = new WebGlScreen(gl);
  const pack = unsqueeze(squeezed);
  director.runScene(pack);

  const clearColour = director.getScene().getComponentsInChildren(Camera)[0]?.color ?? new Color();
  let lastMs = 0;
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
  return () => {
    display.load(sheets, pack);
    surface.onContextRestored(() => (display = new WebGlScreen(gl)).load(sheets, pack));
    surface.onTouch((type, id, xPt, yPt) => director.touch(type, id, xPt / size.widthPt, yPt / size.heightPt));
    lastMs = surface.nowMs();
    frame();
  };
}
