// How a level and its stars are put into words.
import { BOSS_KINDS } from '../../core/bosses/all-bosses';
import type { Level } from '../../core/campaign/level';
import { CAMPAIGN, levelSkyOf } from '../../core/campaign/level-mode';
import { lastSecondOf } from '../../core/campaign/level-sky';
import { SECTORS } from '../../core/campaign/sectors';
import type { Sector } from '../../core/campaign/sectors';
import { goalFigure } from '../../core/campaign/stars';
import { isHostile } from '../../core/kinds';
import type { Run } from '../../core/run';
import { settingsOf } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';
import { SECTOR_NAMES } from '../text/campaign-texts';
import type { Translate } from '../text/texts';

/** In whole seconds, as the HUD's clock starts on this setup's difficulty. Infinity without a boss. */
export function timeLimitOf(level: Level, setup: RunSetup): number {
  return Math.ceil(lastSecondOf(level, settingsOf({ ...setup, mode: CAMPAIGN.id, level }).pace.speedPxPerSecond));
}

/** One that has no name is known by its number. */
export function sectorName(sector: Sector | undefined, text: Translate): string {
  const place = SECTORS.findIndex((other) => other === sector);
  return text(SECTOR_NAMES[place] ?? 'sectorNumber', { number: place + 1 });
}

export function typeName({ type }: Level, text: Translate, limitSeconds: number): string {
  return type === 'boss' ? text('bossLevel', { seconds: limitSeconds }) : text(type);
}

/** A faster difficulty shortens the time limit, and a goal never promises more time than there is. */
function goalCount({ goal: { kind, count } }: Level, limitSeconds: number): number {
  return kind === 'seconds' ? Math.min(count, limitSeconds) : count;
}

function shotsLine(count: number, text: Translate): string {
  return count === 1 ? text('starForOneShot') : text('shotsGoal', { count });
}

/** What each of its three stars asks. A puzzle with no shot to spare gives all three at once. */
export function starLines(level: Level, text: Translate, limitSeconds: number): string[] {
  const [{ type, shots }, { kind }, count] = [level, level.goal, goalCount(level, limitSeconds)];
  if (type === 'puzzle' && shots === count) return ['', shotsLine(count, text), ''];
  if (type === 'puzzle') return [text('starForClearing'), shotsLine(count + 1, text), shotsLine(count, text)];
  const goal = kind === 'shots' ? shotsLine(count, text) : text(`${kind}Goal`, { count });
  return [text(type === 'boss' ? 'starForBoss' : 'starForWin'), text('starForNoMiss'), goal];
}

/** Such as "Shots 4/12". */
export function goalLine(level: Level, run: Run, text: Translate): string {
  const count = goalCount(level, Math.ceil(levelSkyOf(run)?.lastSecond ?? Infinity));
  return text(`${level.goal.kind}SoFar`, { figure: goalFigure(level, run), count });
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

/** The kinds in a level, each once, with its boss and what that sheds first. */
export function kindsIn({ boss, waves }: Level): string[] {
  const shed = BOSS_KINDS.find(({ id }) => id === boss?.kindId)?.shedKindIds ?? [];
  const kinds = new Set(boss ? [boss.kindId].concat(shed) : []);
  for (const { cells } of waves) for (const { kindId } of cells) kinds.add(kindId);
  return Array.from(kinds);
}
