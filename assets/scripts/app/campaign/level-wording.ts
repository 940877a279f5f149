// How a level and its stars are put into words.
import type { Level } from '../../core/campaign/level';
import { levelSkyOf } from '../../core/campaign/level-mode';
import { goalFigure } from '../../core/campaign/stars';
import { isHostile } from '../../core/kinds';
import type { Run } from '../../core/run';
import type { Translate } from '../text/texts';

export function typeName({ type }: Level, text: Translate): string {
  return text(type === 'boss' ? 'bossLevel' : type);
}

function shotsLine(count: number, text: Translate): string {
  return count === 1 ? text('starForOneShot') : text('shotsGoal', { count });
}

/** What each of its three stars asks. A puzzle with no shot to spare gives all three at once. */
export function starLines({ type, goal: { kind, count }, shots }: Level, text: Translate): string[] {
  if (type === 'puzzle' && shots === count) return ['', shotsLine(count, text), ''];
  if (type === 'puzzle') return [text('starForClearing'), shotsLine(count + 1, text), shotsLine(count, text)];
  const goal = kind === 'shots' ? shotsLine(count, text) : text(`${kind}Goal`, { count });
  return [text(type === 'boss' ? 'starForBoss' : 'starForWin'), text('starForNoMiss'), goal];
}

/** Such as "Shots 4/12". */
export function goalLine(level: Level, run: Run, text: Translate): string {
  return text(`${level.goal.kind}SoFar`, { figure: goalFigure(level, run), count: level.goal.count });
}

/** Why a run of a level was lost. */
export function lossLine({ type }: Level, run: Run, text: Translate): string {
  const boss = levelSkyOf(run)?.boss;
  if (type === 'puzzle')
    return run.misses > 0 ? text('lostByPod') : text('lostByShots', { count: run.meteors.filter(isHostile).length });
  if (boss && run.misses < run.tuning.missesPerRun)
    return text('lostByTime', { percent: Math.ceil(100 * boss.healthShare) });
  return text('lostByMisses');
}

/** The kinds in a level, each once, with its boss first. */
export function kindsIn({ boss, waves }: Level): string[] {
  const kinds = new Set(boss ? [boss.kindId] : []);
  for (const { cells } of waves) for (const { kindId } of cells) kinds.add(kindId);
  return Array.from(kinds);
}
