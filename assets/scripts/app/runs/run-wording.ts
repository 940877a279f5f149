// How a run is put into words.
import { levelNumberOf } from '../../core/campaign/sectors';
import { ENDLESS } from '../../core/modes/endless';
import type { GameMode } from '../../core/modes/mode';
import type { Tuning } from '../../core/tuning-types';
import type { RunRecord } from '../formats/run-record';
import { modeLookOf } from '../modes/all-looks';
import { dateOf, dayInChina, dayOfSky } from '../rules/daily';
import type { RunSetup } from '../rules/run-setup';
import type { Translate } from '../text/texts';

export type RunNaming = (RunSetup | Pick<RunSetup, 'mode' | 'difficulty'>) &
  Partial<Pick<RunRecord, 'countsAs' | 'minute' | 'levelId'> & Pick<RunSetup, 'level'>>;

/** Whose daily sky it is. A link can bring an earlier day's, or tomorrow's from a clock that is ahead. */
function dayOf(run: RunNaming): number | undefined {
  if (!run.minute || run.countsAs === 'plain') return undefined;
  const today = dayInChina(run.minute);
  return run.countsAs === 'daily' ? today : 'seed' in run ? dayOfSky(run, today + 1) : undefined;
}

/** Such as "Hard", "Level 3 · Hard" or "Sky of 12/25". A daily sky is dated, since it may be read on another day. */
export function setupName(run: RunNaming, text: Translate): string {
  return levelOrSkyName(run, text) ?? (run.mode === ENDLESS.id ? text(run.difficulty) : modeAndDifficulty(run, text));
}

/** As `setupName`, but it names Endless too. */
export function fullSetupName(run: RunNaming, text: Translate): string {
  return levelOrSkyName(run, text) ?? modeAndDifficulty(run, text);
}

function levelOrSkyName(run: RunNaming, text: Translate): string | undefined {
  const levelId = run.level?.id ?? run.levelId;
  if (levelId !== undefined)
    return text('modeSetup', { mode: levelLine(levelId, text), difficulty: text(run.difficulty) });
  const day = dayOf(run);
  return day === undefined ? undefined : skyName(day, text);
}

/** Such as "Level 3". One that has left the campaign has no number. */
export function levelLine(levelId: number, text: Translate): string {
  const number = levelNumberOf(levelId);
  return number > 0 ? text('levelNumber', { number }) : text('pastLevel');
}

export function dateLine(day: number, text: Translate): string {
  return text('date', dateOf(day));
}

function skyName(day: number, text: Translate): string {
  return text('skyOfDate', { date: dateLine(day, text) });
}

/** How a mode is played, in one line. */
export function ruleOf({ id, numbers }: GameMode, { boss }: Tuning, text: Translate): string {
  return text(modeLookOf(id).rule, { seconds: boss.everyMs / 1000, ...numbers });
}

export function modeAndDifficulty(
  { mode, difficulty }: Pick<RunSetup, 'mode' | 'difficulty'>,
  text: Translate,
): string {
  return text('modeSetup', { mode: text(modeLookOf(mode).title), difficulty: text(difficulty) });
}

/** For a score that is short of the one to beat, level with it, past it, and the first of its countsAs. */
const MARGIN_LINES = {
  record: ['shortOfRecord', 'atRecord', 'pastRecord', 'newRecord'],
  daily: ['shortOfDaily', 'atDaily', 'pastDaily', 'dailyBest'],
  earlierSky: ['shortOfDay', 'atDay', 'pastDay', 'dayBest'],
  rival: ['shortOfRival', 'atRival', 'pastRival'],
} as const;

/** What a score is measured against. */
export type Measure = keyof typeof MARGIN_LINES;

/** Says how near a score was to the one to beat. */
export function marginLine(score: number, scoreToBeat: number, text: Translate, measure: Measure = 'record'): string {
  const [short, level, past] = MARGIN_LINES[measure];
  if (measure !== 'rival' && scoreToBeat === 0) return text(score === 0 ? 'noRecord' : MARGIN_LINES[measure][3]);
  const values = { points: Math.abs(score - scoreToBeat), rival: scoreToBeat };
  return text(score < scoreToBeat ? short : score > scoreToBeat ? past : level, values);
}
