// How a run is put into words.
import { ENDLESS } from '../../core/modes/endless';
import { modeLookOf } from '../modes/all-looks';
import type { RunKind } from '../records/kept-run';
import type { RunSetup } from '../rules/run-setup';
import type { TextKey, Translate } from '../text/texts';
import type { RunResult } from './run-result';

/** Such as "Hard", "Boss · Hard" or "Daily sky". */
export function setupName(run: Pick<RunSetup, 'mode' | 'difficulty'> & { kind?: RunKind }, text: Translate): string {
  if (run.kind === 'daily') return text('daily');
  return run.mode === ENDLESS.id ? text(run.difficulty) : modeAndDifficulty(run, text);
}

export function modeAndDifficulty(
  { mode, difficulty }: Pick<RunSetup, 'mode' | 'difficulty'>,
  text: Translate,
): string {
  return text('modeSetup', { mode: text(modeLookOf(mode).title), difficulty: text(difficulty) });
}

const MARGIN_LINES: Readonly<Record<'record' | 'daily' | 'rival', readonly [TextKey, TextKey, TextKey]>> = {
  record: ['shortOfRecord', 'atRecord', 'pastRecord'],
  daily: ['shortOfDaily', 'atDaily', 'pastDaily'],
  rival: ['shortOfRival', 'atRival', 'pastRival'],
};

/** Says how near a score was to the one to beat. */
export function marginLine(
  score: number,
  scoreToBeat: number,
  text: Translate,
  whose: keyof typeof MARGIN_LINES = 'record',
): string {
  if (whose !== 'rival' && scoreToBeat === 0)
    return text(score === 0 ? 'noRecord' : whose === 'daily' ? 'dailyBest' : 'newRecord');
  const [short, level, past] = MARGIN_LINES[whose];
  const values = { points: Math.abs(score - scoreToBeat), rival: scoreToBeat };
  return text(score < scoreToBeat ? short : score > scoreToBeat ? past : level, values);
}

/** The same for a run, against its record or its rival. */
export function recordLine({ score, scoreToBeat, timing, rival, kind }: RunResult, text: Translate): string {
  if (timing !== 'standard') return text('trialTiming');
  return marginLine(score, scoreToBeat, text, rival ? 'rival' : kind === 'daily' ? 'daily' : 'record');
}
