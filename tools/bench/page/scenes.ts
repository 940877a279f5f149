// Sets a build playing the scene whose frames are timed.
import type { Game } from '../../../assets/scripts/app/game';
import { meteorLookOf } from '../../../assets/scripts/app/meteors/all-looks';
import type { AnyInput } from '../../../assets/scripts/core/input';
import { VOLATILE } from '../../../assets/scripts/core/meteors/volatile';
import type { Run } from '../../../assets/scripts/core/run';
import { sceneNow } from '../../browser/running-game';
import type { Engine } from '../../browser/running-game';
import { crowd, CROWD_CYCLE_FRAMES } from '../crowd';
import { realNow } from './frames';
import type { Frames } from './frames';

export type ScenePlan =
  /** The rest of the run that the game was closed on. */
  | { readonly kind: 'resumed'; readonly inputs: readonly AnyInput[] }
  | { readonly kind: 'crowd'; readonly times: number }
  | { readonly kind: 'other'; readonly scene: string | undefined };

/** Makes the next frame ready to be timed. */
export type Driver = () => void | Promise<void>;

/** As long as a player might look at the title or the pause screen. */
const SETTLING_FRAMES = 120;
const LOADING_PAUSE_MS = 40;
const MOST_LOADING_FRAMES = 1200;
const STEPS_AHEAD = 6;

/** Plays up to the end of the first frame that has all its bundles. */
export async function awaitLoads(game: Game, frames: Frames): Promise<void> {
  for (let waited = 0; waited < MOST_LOADING_FRAMES; waited++) {
    const wasWaiting = game.loading.wait !== null;
    await frames.idle(1, wasWaiting ? LOADING_PAUSE_MS : 0);
    if (!wasWaiting && !game.loading.wait) return;
  }
  throw new Error('A bundle never loaded.');
}

export async function settle(game: Game, frames: Frames): Promise<void> {
  await awaitLoads(game, frames);
  await frames.idle(SETTLING_FRAMES, 4);
  await awaitLoads(game, frames);
}

function timedRun(game: Game, frames: Frames): Run {
  const run = game.playfield.live?.run;
  if (!run) throw new Error('This build did not open the busy run. It may be older than the benchmark.');
  const timing =
    <T>(work: () => T) =>
    (): T => {
      // A step that fires calls the preview, whose time must not count twice.
      const [fromMs, beforeMs] = [realNow(), frames.current.rulesMs];
      const result = work();
      frames.current.rulesMs = beforeMs + realNow() - fromMs;
      return result;
    };
  run.advance = timing(run.advance.bind(run));
  run.previewShot = timing(run.previewShot.bind(run));
  return run;
}

function requirePlay({ router }: Game): void {
  if (router.screen !== 'play') throw new Error(`The run stopped on the ${router.screen} screen.`);
}

export async function driveResumed(game: Game, frames: Frames, inputs: readonly AnyInput[]): Promise<Driver> {
  await settle(game, frames);
  const run = timedRun(game, frames);
  game.playfield.resume();
  game.playfield.countdown.stop();
  let fed = 0;
  return () => {
    requirePlay(game);
    for (let input = inputs[fed]; input && input.step < run.step + STEPS_AHEAD; input = inputs[++fed]) run.feed(input);
  };
}

/** The first shot is not timed, since only it is a BEST HIT, and finds every pool empty. */
export async function driveCrowd(game: Game, frames: Frames, times: number): Promise<Driver> {
  game.loading.after({ pictures: [meteorLookOf(VOLATILE.id).picture] }, () => undefined);
  await settle(game, frames);
  game.runStarter.startOwn();
  const moveFinger = crowd(timedRun(game, frames), times);
  const drive = (): void => {
    requirePlay(game);
    moveFinger();
  };
  for (let played = 0; played < CROWD_CYCLE_FRAMES; played++) {
    drive();
    await frames.step();
  }
  return drive;
}

/** Another game plays itself. If it leaves the scene, as when it is lost, it is sent back. */
export async function driveOther(frames: Frames, scene: string | undefined): Promise<Driver> {
  const isAway = (): boolean => scene !== undefined && sceneNow()?.name !== scene;
  const drive = async (): Promise<void> => {
    if (scene === undefined || !isAway()) return;
    (window as { cc?: Engine }).cc?.director?.loadScene?.(scene);
    for (let waited = 0; isAway(); waited++) {
      if (waited > MOST_LOADING_FRAMES / 4) throw new Error(`This build has no scene "${scene}".`);
      await frames.idle(1, LOADING_PAUSE_MS);
    }
    await frames.idle(SETTLING_FRAMES / 4);
  };
  await drive();
  await frames.idle(SETTLING_FRAMES, 4);
  return drive;
}
