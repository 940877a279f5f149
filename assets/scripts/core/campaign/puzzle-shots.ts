// How a puzzle's shot is fired.
import { STEPS_PER_SECOND, stepsIn } from '../clock';
import type { RunInput } from '../input';
import type { Run } from '../run';
import { topTier } from '../turret/tiers';
import { periodOf } from './level';
import type { Level, SolutionShot } from './level';

/** A finger lets go this far into a tier, so that being early or late fires the same one. */
const INTO_TIER_MS = 240;
/** A puzzle's meteors enter at this step, and its period counts from then. */
export const PUZZLE_START_STEP = 1;

/** The press and the release that fire a shot at its next chance from `fromStep`, so many steps late. */
export function inputsFor(
  shot: SolutionShot,
  level: Level,
  { tuning }: Run,
  fromStep: number,
  lateSteps = 0,
): [RunInput, RunInput] {
  const tier = tuning.tiers.find(({ name }) => name === shot.tier) ?? tuning.tiers[0];
  const isTop = tier === topTier(tuning);
  const holdSteps = stepsIn(tier.holdMs + (isTop ? 0 : INTO_TIER_MS));
  const periodSteps = Math.max(1, periodOf(level) * STEPS_PER_SECOND);
  const firstStep = PUZZLE_START_STEP + shot.atSeconds * STEPS_PER_SECOND;
  const periods = Math.ceil((fromStep + holdSteps + Math.abs(lateSteps) - firstStep) / periodSteps);
  const fireStep = Math.ceil(firstStep + periods * periodSteps);
  // The top tier fires by itself, so there it is the press that is late.
  const pressStep = fireStep - holdSteps + (isTop ? lateSteps : 0);
  const at = { x: Math.round(shot.x), y: Math.round(shot.y) };
  return [
    { ...at, kind: 'press', step: pressStep },
    { ...at, kind: 'release', step: Math.max(pressStep, fireStep + lateSteps) },
  ];
}
