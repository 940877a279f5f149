import type { Run } from '../run';
import type { Level } from './level';

export const STARS_PER_LEVEL = 3;

/** The run's figure for the level's goal so far. */
export function goalFigure({ goal }: Level, run: Run): number {
  const { bestShot, score, shots, seconds } = run;
  return { bestHit: bestShot?.kills ?? 0, score, shots, seconds: Math.ceil(seconds) }[goal.kind];
}

/** Whether the goal would be met if the run ended now. */
export function meetsGoal(level: Level, run: Run): boolean {
  const [{ kind, count }, figure] = [level.goal, goalFigure(level, run)];
  return kind === 'shots' || kind === 'seconds' ? figure <= count : figure >= count;
}

/** For the win, for no miss, and for the goal. A puzzle loses one, from the last, for each shot more than its goal. */
export function starsEarned(level: Level, run: Run): readonly [boolean, boolean, boolean] {
  if (run.outcome !== 'won') return [false, false, false];
  const isClean = level.type === 'puzzle' ? run.shots <= level.goal.count + 1 : run.missesMade === 0;
  return [true, isClean, meetsGoal(level, run)];
}
