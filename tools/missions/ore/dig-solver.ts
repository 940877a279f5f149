import type { Skill } from '../../../assets/scripts/core/bots/skill';
import { TOOL_SPOTS } from '../../../assets/scripts/core/ore/dig';
import type { Dig } from '../../../assets/scripts/core/ore/dig';
import { ORE_TUNING } from '../../../assets/scripts/core/ore/ore-tuning';
import { countOf, dropped, isUncovered } from '../../../assets/scripts/core/ore/pile';
import type { Ore } from '../../../assets/scripts/core/ore/pile';
import { Random } from '../../../assets/scripts/core/random';
import { tapper } from '../../bots/round-bot';
import type { RoundBot } from '../../bots/round-bot';

/** A search that has tried this many moves has gone wrong early, and does better to begin again. */
const MOVES_PER_SEARCH = 600;
const SEARCHES = 200;

/** The uncovered rocks that would not fill the tray, best first, judged by what a player sees. */
function movesFrom(rocks: readonly Ore[], tray: readonly Ore[], random: Random, whim: number): Ore[] {
  const { alike, traySlots } = ORE_TUNING;
  const free = rocks.filter(isUncovered);
  const worthOf = ({ kind, layer }: Ore): number => {
    const [held, inSight] = [countOf(kind, tray), countOf(kind, free)];
    const canFinish = held + inSight >= alike && tray.length + alike - held <= traySlots;
    return (canFinish ? 20 : inSight) + 4 * held + layer + whim * random.fraction();
  };
  return free
    .filter((rock) => dropped(tray, rock).tray.length < traySlots)
    .map((rock) => ({ rock, worth: worthOf(rock) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ rock }) => rock);
}

/** An order of taps that clears the pile, or null. It sees the buried rocks, but knows nothing of the dealer's order. */
export function wayThrough({ rocks, tray }: Dig, random: Random): Ore[] | null {
  const deadEnds = new Set<string>();
  let movesLeft = 0;
  const search = (held: readonly Ore[]): Ore[] | null => {
    const state = rocks.map(({ isTaken }) => (isTaken ? 1 : 0)).join('');
    if (!state.includes('0')) return [];
    if (deadEnds.has(state)) return null;
    for (const rock of movesFrom(rocks, held, random, 3)) {
      if (movesLeft-- <= 0) return null;
      rock.isTaken = true;
      const rest = search(dropped(held, rock).tray);
      rock.isTaken = false;
      if (rest) return [rock].concat(rest);
    }
    if (movesLeft > 0) deadEnds.add(state);
    return null;
  };
  for (let tried = 0; tried < SEARCHES; tried++) {
    movesLeft = MOVES_PER_SEARCH;
    const way = search(tray);
    if (way) return way;
  }
  return null;
}

/** A bot with no errors solves the deal. The others play by sight, as roughly as they aim, and shuffle when cornered. */
export function digSolver(dig: Dig, skill: Skill, seed: number): RoundBot {
  const random = new Random(~seed);
  const way = skill.aimErrorPx === 0 ? wayThrough(dig, random) : null;
  return tapper(dig, skill, () => {
    if (way) return way.shift();
    const [move] = movesFrom(dig.rocks, dig.tray, random, skill.aimErrorPx / 2);
    return move ?? (dig.canUse('shuffle') ? TOOL_SPOTS.shuffle : dig.rocks.find(isUncovered));
  });
}
