import type { SceneAsset } from './cc/assets/assets';
import { loadAssets } from './cc/assets/loading';
import {
  assetManager,
  Camera,
  Color,
  Director,
  director,
  input,
  ResolutionPolicy,
  screen,
  Vec2,
  view,
} from './cc/index';
import type { Node } from './cc/index';
import { classNamed, declareSaved } from './cc/scene/classes';
import { MAIN_BUNDLE, RESOURCES_BUNDLE } from './pack-format';
import type { Manifest } from './pack-format';
import { drawScene } from './render/draw-scene';
import { WebGlScreen } from './render/webgl';
import { launched } from './surface';
import type { Surface, WindowSize } from './surface';

/** Loads the first scene, and runs it. */
export function launch(surface: Surface, manifest: Manifest): void {
  Object.assign(launched, { surface, manifest });
  for (const [name, fields] of Object.entries(manifest.savedFields)) declareSaved(classNamed(name).prototype, fields);
  start(surface, manifest).catch((error: unknown) => {
    console.error(error);
    surface.showFailure();
  });
}

async function start(surface: Surface, { bundles, designSize, startScene }: Manifest): Promise<void> {
  const first = [MAIN_BUNDLE, RESOURCES_BUNDLE].filter((name) => name in bundles);
  await Promise.all(first.map((name) => assetManager._open(name)));
  const loading = loadAssets([startScene]);

  // The context is made, and its shaders compiled, while the pictures decode.
  const gl = surface.canvas.getContext('webgl', { alpha: false, antialias: true, depth: false });
  if (!gl) return surface.showFailure();
  const windowSize = followWindow(surface);
  director.root.device.gl = gl;
  const displayNow = keepDisplay(surface, gl);
  const [scene] = await loading;

  let clearColour = new Color();
  director.on(Director.EVENT_AFTER_SCENE_LAUNCH, (root: Node) => {
    clearColour = root.getComponentInChildren(Camera)?.clearColor ?? clearColour;
  });
  view.setDesignResolutionSize(designSize[0], designSize[1], ResolutionPolicy.FIXED_WIDTH);
  director.runSceneImmediate(scene as SceneAsset);
  forwardInput(surface, windowSize);
  runFrames(surface, (root) => {
    const display = displayNow();
    if (!display) return;
    display.begin(screen.windowSize, view.getVisibleSize(), clearColour);
    drawScene(display, root);
    director.root.device.numDrawCalls = display.drawCalls;
  });
}

/** Gives a way to ask for something that can be drawn on. There is none while the context is lost. */
function keepDisplay(surface: Surface, gl: WebGLRenderingContext): () => WebGlScreen | null {
  let display: WebGlScreen | null = null;
  let isTrusted = false;
  const displayNow = (): WebGlScreen | null => {
    if (gl.isContextLost()) display = null;
    else if (!display || !isTrusted) display = new WebGlScreen(gl, display);
    isTrusted = true;
    return display;
  };
  surface.onContextRestored(() => (display = null));
  surface.onReturn?.(() => (isTrusted = false));
  displayNow();
  return displayNow;
}

/** Keeps the canvas at the window's size. Gives a way to ask for that. */
function followWindow(surface: Surface): () => WindowSize {
  let size = surface.measure();
  const resize = (): void => {
    size = surface.measure();
    const width = Math.round(size.widthPt * size.pixelRatio);
    const height = Math.round(size.heightPt * size.pixelRatio);
    if (!(width > 0 && height > 0) || screen.windowSize.equals({ width, height })) return;
    surface.canvas.width = width;
    surface.canvas.height = height;
    view._resize(width, height);
  };
  resize();
  surface.onResize(resize);
  return () => size;
}

function forwardInput(surface: Surface, windowSize: () => WindowSize): void {
  const inScene = (xPt: number, yPt: number, act: (scene: Node, at: Vec2) => void): void => {
    const [{ widthPt, heightPt }, { width, height }, scene] = [
      windowSize(),
      view.getVisibleSize(),
      director.getScene(),
    ];
    if (scene) act(scene, new Vec2((xPt / widthPt) * width, (1 - yPt / heightPt) * height));
  };
  surface.onTouch((type, id, xPt, yPt) => inScene(xPt, yPt, (scene, at) => input._touch(scene, type, id, at)));
  surface.onMouse?.((xPt, yPt, wheelPx) => inScene(xPt, yPt, (scene, at) => input._mouse(scene, at, wheelPx)));
}

function runFrames(surface: Surface, draw: (scene: Node) => void): void {
  let lastMs = surface.nowMs();
  const frame = (): void => {
    const nowMs = surface.nowMs();
    // As in the engine, a clock that is set back gives no time.
    const frameSeconds = Math.max(0, nowMs - lastMs) / 1000;
    lastMs = nowMs;
    director._tick(frameSeconds, draw);
  };
  const keepGoing = (): void => {
    // Asked for first, so that one failing frame does not end the game.
    requestAnimationFrame(keepGoing);
    frame();
  };
  frame();
  requestAnimationFrame(keepGoing);
}
