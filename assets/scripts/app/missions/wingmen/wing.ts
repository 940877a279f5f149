import { STEPS_PER_SECOND } from '../../../core/clock';
import type { RunEvent } from '../../../core/events';
import { Run } from '../../../core/run';
import { Battle } from '../../../core/wingmen/battle';
import type { Report } from '../../../core/wingmen/career';
import { settingsOf } from '../../rules/run-setup';
import { RunStepper } from '../../runs/run-stepper';
import type { Sortie } from './sortie';

/** Further behind than this, a battle is catching up, and not worth looking at. */
const BEHIND_STEPS = 30;

/** A battle that is being watched. It stands still while its pilot asks. */
class WatchedStepper extends RunStepper {
  constructor(
    private readonly battle: Battle,
    show: (run: Run, events: readonly RunEvent[]) => void,
  ) {
    super(battle.run, (events) => {
      battle.note(events);
      show(battle.run, events);
    });
  }

  get hasEnded(): boolean {
    return !this.battle.isFlying;
  }
}

/** A sortie in memory: its battle, and how far time says that it should have come. */
export class Wing {
  readonly battle: Battle;
  /** While it is watched and up to date. */
  live: RunStepper | null = null;
  /** What the player has last been told of it. */
  toldStep = -1;
  private dueStep: number;

  constructor(
    public sortie: Sortie,
    nowMs: number,
  ) {
    const { setup, pilot, faced, fromStep, fromMs } = sortie;
    this.battle = new Battle(new Run(settingsOf(setup)), pilot, setup.seed, faced);
    this.dueStep = fromStep + (Math.max(0, nowMs - fromMs) * STEPS_PER_SECOND) / 1000;
  }

  get isCatchingUp(): boolean {
    return this.battle.isFlying && this.dueStep - this.battle.run.step > BEHIND_STEPS;
  }

  get report(): Report | null {
    const { ending, run, bossesBeaten: bosses } = this.battle;
    return ending && { ending, score: run.score, bosses, steps: run.step };
  }

  /** Its sortie as it stands now, to be stored. */
  asOf(nowMs: number): Sortie {
    const { sortie, battle, report } = this;
    const stage = !report ? 'out' : sortie.isDrill ? 'held' : 'filed';
    return { ...sortie, stage, report, faced: battle.faced, fromStep: Math.floor(this.dueStep), fromMs: nowMs };
  }

  /** Lets this much time pass, and plays at most so many of the steps that are due. Gives how many it played. */
  flyUnseen(seconds: number, mostSteps: number): number {
    const { battle } = this;
    const fromStep = battle.run.step;
    this.live = null;
    this.dueStep += seconds * STEPS_PER_SECOND;
    const toStep = Math.min(Math.floor(this.dueStep), fromStep + mostSteps);
    while (battle.isFlying && battle.run.step < toStep) battle.advance();
    // Time spent waiting for an answer is not made up afterwards.
    if (!battle.isFlying) this.dueStep = battle.run.step;
    return battle.run.step - fromStep;
  }

  flyWatched(seconds: number, show: (run: Run, events: readonly RunEvent[]) => void): void {
    this.live ??= new WatchedStepper(this.battle, show);
    this.live.frame(seconds);
    this.dueStep = this.battle.run.step;
  }
}
