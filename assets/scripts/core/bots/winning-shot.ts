// Whether a puzzle's solution still wins, after whatever the player has fired.
import type { Level, SolutionShot } from '../campaign/level';
import { inputsFor } from '../campaign/puzzle-shots';
import { isHostile } from '../kinds';
import type { Meteor } from '../meteors/meteor';
import type { Run } from '../run';
import { traceShotAt } from '../shot/tracer';
import { fieldAt, leftBy } from './forecast';

/** The shortest end of the solution that clears the field with the shots left. Null if none does. */
export function winningShots(level: Level, run: Run): readonly SolutionShot[] | null {
  const { solution } = level;
  for (let count = 1; count <= Math.min(solution.length, level.shots - run.shots); count++) {
    const shots = solution.slice(-count);
    if (clears(shots, level, run)) return shots;
  }
  return null;
}

/** Each shot is fired at its next chance, or the first at `firstStep` if that is given. */
export function clears(shots: readonly SolutionShot[], level: Level, run: Run, firstStep?: number): boolean {
  const { tuning, weapon } = run;
  let meteors: readonly Meteor[] = run.meteors;
  for (const shot of shots) {
    const tier = tuning.tiers.find(({ name }) => name === shot.tier) ?? tuning.tiers[0];
    const step = (shot === shots[0] ? firstStep : undefined) ?? inputsFor(shot, level, run, run.step)[1].step;
    const field = fieldAt(meteors, step, run);
    const traced = traceShotAt(field, shot, tier, tuning, weapon);
    if (traced.misses > 0) return false;
    meteors = leftBy(traced, field, step, run);
  }
  return !meteors.some(isHostile);
}
