import { Camera, Color, director, screen, view } from './cc/index';
import type { TouchType } from './cc/input';
import type { Pack, PackedTree, SqueezedPack } from './pack-format';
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
  /** `source` is a file's name, or on the web its bytes. Calls one of the two, perhaps before it returns. */
  loadSheet(source: string, loaded: (sheet: TexImageSource) => void, failed: () => void): void;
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

/** Runs the scene. It begins when the first sheets have loaded, and loads the others after its first frame. */
export function launch(
  surface: Surface,
  squeezed: SqueezedPack,
  sources: readonly string[],
  firstSheets: number,
): void {
  let hasFailed = false;
  const fail = (error?: unknown): void => {
    if (error) console.error(error);
    if (!hasFailed) surface.showFailure();
    hasFailed = true;
  };
  const guard = (action: () => void): void => {
    try {
      if (!hasFailed) action();
    } catch (error) {
      fail(error);
    }
  };
  const sheets: (TexImageSource | undefined)[] = sources.map(() => undefined);
  let stage: Stage | null = null;
  let hasBegun = false;
  const load = (from: number, to: number): void =>
    sources.slice(from, to).forEach((source, place) => {
      const loaded = (sheet: TexImageSource): void => {
        sheets[from + place] = sheet;
        guard(proceed);
      };
      surface.loadSheet(source, loaded, () => fail());
    });
  const proceed = (): void => {
    if (!stage || sheets.slice(0, firstSheets).includes(undefined)) return;
    stage.upload();
    if (hasBegun) return;
    hasBegun = true;
    stage.begin();
    load(firstSheets, sheets.length);
  };

  load(0, firstSheets);
  const gl = surface.canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!gl) return fail();
  guard(() => {
    stage = setUp(surface, squeezed, sheets, gl);
    proceed();
  });
}

interface Stage {
  /** Takes the sheets that have loaded since it last did. */
  upload(): void;
  begin(): void;
}

function setUp(
  surface: Surface,
  squeezed: SqueezedPack,
  sheets: readonly (TexImageSource | undefined)[],
  gl: WebGLRenderingContext,
): Stage {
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
  const pack = unsqueeze<Pack>(squeezed.early);
  let later: readonly PackedTree[] | undefined;
  director.runScene(pack, () => (later ??= unsqueeze<PackedTree[]>(squeezed.later)));

  const clearColour = director.getScene().getComponentsInChildren(Camera)[0]?.color ?? new Color();
  let lastMs = 0;
  const frame = (): void => {
    // Asked for first, so that one failing frame does not end the game.
    requestAnimationFrame(frame);
    const nowMs = surface.nowMs();
    // As in the engine, a clock that is set back gives no time.
    const frameSeconds = Math.max(0, nowMs - lastMs) / 1000;
    lastMs = nowMs;
    // Nothing happens that the player cannot see.
    if (!display.isHolding) director.tick(frameSeconds);
    display.begin(screen.windowSize, view.getVisibleSize(), clearColour);
    director.draw(display.batch);
    display.batch.flush();
    director.root.device.numDrawCalls = display.drawCalls;
  };
  return {
    upload: () => display.upload(sheets, pack),
    begin() {
      surface.onContextRestored(() => (display = new WebGlScreen(gl)).upload(sheets, pack));
      surface.onTouch((type, id, xPt, yPt) => director.touch(type, id, xPt / size.widthPt, yPt / size.heightPt));
      lastMs = surface.nowMs();
      frame();
    },
  };
}
