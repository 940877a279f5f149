import { clears, winningShots } from '../../core/bots/winning-shot';
import { periodOf } from '../../core/campaign/level';
import type { Level, SolutionShot } from '../../core/campaign/level';
import { inputsFor, PUZZLE_START_STEP } from '../../core/campaign/puzzle-shots';
import { stepsIn } from '../../core/clock';
import type { Run } from '../../core/run';
import { topTier } from '../../core/turret/tiers';
import { REACTION_STEPS } from './level-hint';
import type { HintCue, LevelHint } from './level-hint';

const WAIT_SHOWN_STEPS = stepsIn(3000);
/** In a puzzle that moves, the words still say to press for this long after the best moment to see them. */
const PRESS_SHOWN_STEPS = REACTION_STEPS + stepsIn(125);

/** Shows the next shot of a puzzle's solution for as long as that can win, and offers a restart once it cannot. */
export class PuzzleHint implements LevelHint {
  private shots: readonly SolutionShot[] | null;
  private shotsFired = 0;
  /** The charge under way. `wins` is for the tier that it had reached when it was last judged. */
  private charge: { pressStep: number; releaseStep: number; tier: string; wins: boolean } | null = null;

  constructor(
    private readonly level: Level,
    private readonly run: Run,
  ) {
    this.shots = level.solution;
    this.frame();
  }

  frame(): void {
    const { level, run, charge } = this;
    const { trigger, step } = run;
    if (run.isOver || step < PUZZLE_START_STEP) return;
    if (run.shots !== this.shotsFired) [this.shots, this.shotsFired] = [winningShots(level, run), run.shots];
    if (!trigger.isCharging) this.charge = null;
    else if (charge?.tier !== trigger.tier.name || charge.pressStep !== step - trigger.heldSteps) this.judgeCharge();
  }

  cue(): HintCue | null {
    const { level, run, charge } = this;
    const shot = this.shots?.[0];
    if (run.isOver) return null;
    if (!shot || charge?.wins === false) return { advice: 'restart' };
    const cue = { point: shot, tier: shot.tier, waitShare: 0 };
    if (charge) return { ...cue, advice: run.step >= charge.releaseStep - REACTION_STEPS ? 'release' : 'hold' };
    if (periodOf(level) === 0) return { ...cue, advice: 'hold' };
    const [press] = inputsFor(shot, level, run, run.step + REACTION_STEPS - PRESS_SHOWN_STEPS);
    const waitSteps = Math.max(0, press.step - REACTION_STEPS - run.step);
    return {
      ...cue,
      advice: waitSteps > 0 ? 'hintWait' : 'hold',
      waitShare: Math.min(1, waitSteps / WAIT_SHOWN_STEPS),
    };
  }

  /** A charge that was begun at the wrong moment, or held too long, is a shot that cannot win. */
  private judgeCharge(): void {
    const { level, run } = this;
    const { trigger, tuning } = run;
    const [shot, ...rest] = this.shots ?? [];
    if (!shot) return;
    const wanted = tuning.tiers.find(({ name }) => name === shot.tier) ?? trigger.tier;
    const tier = wanted.power < trigger.tier.power ? trigger.tier : wanted;
    const fired = { ...shot, tier: tier.name };
    const pressStep = run.step - trigger.heldSteps;
    const [press, release] = inputsFor(fired, level, run, pressStep);
    const fireStep = pressStep + release.step - press.step;
    const isAsPlanned = tier === wanted && periodOf(level) === 0;
    const wins = isAsPlanned || clears([fired].concat(rest), level, run, fireStep);
    // The top tier fires by itself.
    this.charge = {
      pressStep,
      releaseStep: tier === topTier(tuning) ? Infinity : fireStep,
      tier: trigger.tier.name,
      wins,
    };
  }
}
