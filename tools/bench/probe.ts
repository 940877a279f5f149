// Runs in a build's page before its own scripts. It times every frame callback, and counts draw calls.
import type { Game } from '../../assets/scripts/app/game';
import type { AnyInput } from '../../assets/scripts/core/input';
import { gameNow, sceneNow } from '../browser/running-game';
import type { Engine } from '../browser/running-game';
import { crowd } from './crowd';

export interface Start {
  readonly firstDrawMs: number;
  /** When a scene was first drawn. In this game that is the title, after the launch screen. */
  readonly sceneMs: number;
  /** How long the engine is set to show its splash before that. */
  readonly splashMs: number;
  readonly isThisGame: boolean;
}

export interface Frame {
  scriptMs: number;
  rulesMs: number;
  drawCalls: number;
  garbageBytes: number;
}

export interface PlayPlan {
  readonly frames: number;
  readonly inputs: readonly AnyInput[];
  readonly crowding: number;
  readonly scene: string | undefined;
  /** If given, play ends this many frames after the run has passed that step. */
  readonly until?: { readonly step: number; readonly framesAfter: number };
}

export interface Probe {
  readonly started: Promise<Start>;
  play(plan: PlayPlan): Promise<Frame[]>;
}

/** A little over a sixtieth of a second, so that the engine's pacer never skips a frame. */
const FRAME_MS = 16.67;
/** As long as a player might look at the pause screen. */
const SETTLING_FRAMES = 120;
const STEPS_AHEAD = 6;

const page = window as unknown as { cc?: Engine; probe: Probe };
const realNow = performance.now.bind(performance);
const nextRealFrame = window.requestAnimationFrame.bind(window);
const heapBytes = (): number =>
  (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;

let frame: Frame = { scriptMs: 0, rulesMs: 0, drawCalls: 0, garbageBytes: 0 };
let firstDrawMs: number | null = null;
let onDraw: (() => void) | null = null;
/** During play every frame is the same length, however slowly software WebGL shows it. */
let playMs: number | null = null;

for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const name of ['drawElements', 'drawArrays'] as const) {
    const draw = Reflect.get(prototype, name) as (...args: unknown[]) => void;
    Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]): void {
      draw.apply(this, args);
      frame.drawCalls++;
      firstDrawMs ??= realNow();
      onDraw?.();
    });
  }
}

performance.now = (): number => playMs ?? realNow();
window.requestAnimationFrame = (callback): number =>
  nextRealFrame((time) => {
    const heapBefore = playMs === null ? 0 : heapBytes();
    const fromMs = realNow();
    callback(playMs ?? time);
    frame.scriptMs += realNow() - fromMs;
    if (playMs !== null) frame.garbageBytes += Math.max(0, heapBytes() - heapBefore);
  });

async function nextFrame(): Promise<Frame> {
  frame = { scriptMs: 0, rulesMs: 0, drawCalls: 0, garbageBytes: 0 };
  playMs = (playMs ?? realNow()) + FRAME_MS;
  // The build asked for its frame before this did, so it has had it when this resumes.
  await new Promise(nextRealFrame);
  return frame;
}

/** Gives what to do before each frame. */
function driveThisGame(game: Game, { inputs, crowding }: PlayPlan): () => boolean {
  const run = game.playfield.live?.run;
  if (!run) throw new Error('This build did not open the busy run. It may be older than the benchmark.');
  const advance = run.advance.bind(run);
  run.advance = (): ReturnType<typeof advance> => {
    const fromMs = realNow();
    const events = advance();
    frame.rulesMs += realNow() - fromMs;
    return events;
  };
  if (crowding > 1) crowd(run, crowding);
  game.playfield.resume();
  game.playfield.countdown.stop();
  let fed = 0;
  return () => {
    if (game.router.screen !== 'play') throw new Error(`The busy run stopped on the ${game.router.screen} screen.`);
    for (let input = inputs[fed]; input && input.step < run.step + STEPS_AHEAD; input = inputs[++fed]) run.feed(input);
    return true;
  };
}

/** Another game plays itself. If it leaves the scene, as when it is lost, it is sent back. */
function driveOtherGame({ scene }: PlayPlan): () => boolean {
  let [awayFrames, homeFrames] = [0, 0];
  return () => {
    const isHome = scene === undefined || sceneNow()?.name === scene;
    [awayFrames, homeFrames] = isHome ? [0, homeFrames + 1] : [awayFrames + 1, 0];
    if (scene && awayFrames === 1) page.cc?.director?.loadScene?.(scene);
    if (awayFrames > 10 * SETTLING_FRAMES) throw new Error(`This build has no scene "${scene}".`);
    return homeFrames > SETTLING_FRAMES / 4;
  };
}

page.probe = {
  started: new Promise((resolve) => {
    onDraw = (): void => {
      if (page.cc && (!sceneNow()?.children.length || gameNow()?.loading.wait)) return;
      const splashMs = page.cc?.settings?.querySettings('splashScreen', 'totalTime') ?? 0;
      onDraw = null;
      resolve({ firstDrawMs: firstDrawMs ?? 0, sceneMs: realNow(), splashMs, isThisGame: gameNow() !== undefined });
    };
  }),
  async play(plan) {
    await new Promise(nextRealFrame);
    for (let settled = 0; settled < SETTLING_FRAMES; settled++) await nextFrame();
    const game = gameNow();
    // A level's bundles have to load first.
    for (let waited = 0; game?.loading.wait && waited < 10 * SETTLING_FRAMES; waited++) await nextFrame();
    for (let settled = 0; plan.until && settled < SETTLING_FRAMES; settled++) await nextFrame();
    const prepare = game ? driveThisGame(game, plan) : driveOtherGame(plan);
    const frames: Frame[] = [];
    let last = plan.frames;
    while (frames.length < last) {
      const step = game?.playfield.live?.run.step ?? 0;
      if (plan.until && step >= plan.until.step) last = Math.min(last, frames.length + plan.until.framesAfter);
      const counts = prepare();
      const measured = await nextFrame();
      if (counts) frames.push(measured);
    }
    return frames;
  },
};
