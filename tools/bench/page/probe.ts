// Runs in a build's page before its own scripts. The benchmark drives the page through the global `probe`.
import type { Game } from '../../../assets/scripts/app/game';
import { gameNow, sceneNow } from '../../browser/running-game';
import type { Engine } from '../../browser/running-game';
import { closingMark, openingMark } from '../marks';
import { Frames, realNow } from './frames';
import type { Frame } from './frames';
import { driveCrowd, driveOther, driveResumed } from './scenes';
import type { Driver, ScenePlan } from './scenes';
import { WaitTour } from './waits';
import type { WaitPlan } from './waits';

export interface Start {
  readonly firstDrawMs: number;
  /** When a scene was first drawn. In this game that is the title, after the launch screen. */
  readonly sceneMs: number;
  /** How long the engine is set to show its splash before that. */
  readonly splashMs: number;
  readonly isThisGame: boolean;
}

/** With the state of this game's run after it. */
export interface PlayedFrame extends Frame {
  readonly step: number;
  readonly meteors: number;
  /** In this frame. */
  readonly kills: number;
}

export interface Probe {
  readonly started: Promise<Start>;
  begin(plan: ScenePlan): Promise<void>;
  play(count: number): Promise<PlayedFrame[]>;
  /** Gives the names of the waits that it has timed. */
  wait(plan: WaitPlan): Promise<string[]>;
}

/** `probeName` is set before this script. It begins each label, since all pages share one trace. */
const page = window as unknown as { cc?: Engine; probe: Probe; probeName: string };
const labelOf = (span: string): string => `${page.probeName} ${span}`;
const frames = new Frames();
let drive: Driver = () => undefined;

function watchStart(resolve: (start: Start) => void): void {
  let firstDrawMs: number | null = null;
  for (const span of ['first draw', 'scene']) console.timeStamp(openingMark(labelOf(span)));
  frames.onDraw = (): void => {
    if (firstDrawMs === null) console.timeStamp(closingMark(labelOf('first draw')));
    firstDrawMs ??= realNow();
    if (page.cc && (!sceneNow()?.children.length || gameNow()?.loading.wait)) return;
    console.timeStamp(closingMark(labelOf('scene')));
    const splashMs = page.cc?.settings?.querySettings('splashScreen', 'totalTime') ?? 0;
    frames.onDraw = null;
    frames.hold();
    resolve({ firstDrawMs, sceneMs: realNow(), splashMs, isThisGame: gameNow() !== undefined });
  };
}

function thisGame(): Game {
  const game = gameNow();
  if (!game) throw new Error('This build is not of this game.');
  return game;
}

function driverFor(plan: ScenePlan): Promise<Driver> {
  if (plan.kind === 'other') return driveOther(frames, plan.scene);
  const game = thisGame();
  return plan.kind === 'crowd' ? driveCrowd(game, frames, plan.times) : driveResumed(game, frames, plan.inputs);
}

page.probe = {
  started: new Promise(watchStart),
  async begin(plan) {
    drive = await driverFor(plan);
  },
  async play(count) {
    const run = gameNow()?.playfield.live?.run;
    const played: PlayedFrame[] = [];
    while (played.length < count) {
      await drive();
      const killsBefore = run?.kills ?? 0;
      const frame = await frames.step(labelOf('frame'));
      const kills = (run?.kills ?? 0) - killsBefore;
      played.push({ ...frame, step: run?.step ?? 0, meteors: run?.meteors.length ?? 0, kills });
    }
    return played;
  },
  wait: (plan) => new WaitTour(thisGame(), frames, labelOf).take(plan),
};
