import type { Skill } from '../../../assets/scripts/core/bots/skill';
import type { Grid, Stalled } from '../../../assets/scripts/core/gridlock/grid';
import { Random } from '../../../assets/scripts/core/random';
import { tapper } from '../../bots/round-bot';
import type { RoundBot } from '../../bots/round-bot';

export function freeMeteors(grid: Grid): Stalled[] {
  return grid.meteors.filter((meteor) => meteor.freedStep === null && !grid.blockerOf(meteor));
}

/** Freeing a meteor never blocks another, so any free one is a right move. Only its aim can be wrong. */
export function gridSolver(grid: Grid, skill: Skill, seed: number): RoundBot {
  const random = new Random(~seed);
  const slipPx = (): number => random.spread(skill.aimErrorPx);
  return tapper(grid, skill, () => {
    const [meteor] = freeMeteors(grid);
    return meteor && { x: meteor.x + slipPx(), y: meteor.y + slipPx() };
  });
}
