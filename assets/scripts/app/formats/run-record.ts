import { CAMPAIGN } from '../../core/campaign/level-mode';
import { DIFFICULTIES } from '../../core/difficulty';
import type { Difficulty } from '../../core/difficulty';
import type { ModeId } from '../../core/modes/mode';
import type { Hit } from '../../core/shot/scoring';
import { TIER_NAMES } from '../../core/tuning-types';
import type { TierName } from '../../core/tuning-types';
import { CodeReader, writeCode } from './code';
import type { CodeFault, CodeKind } from './code';
import { modeCode, readMode } from './setup-code';

/** A `guest` run answered a challenge from another table, other rules or another day's sky. It enters no board. */
export type RunKind = 'plain' | 'daily' | 'challenge' | 'guest';

/** Codes name these by place, so a new one goes last. */
export const RUN_KINDS: readonly RunKind[] = ['plain', 'daily', 'challenge', 'guest'];

export interface RunCounts {
  readonly kills: number;
  readonly misses: number;
  readonly shots: Readonly<Record<TierName, number>>;
}

export function countsBy(countOf: (name: 'kills' | 'misses' | TierName) => number): RunCounts {
  const [kills, misses] = [countOf('kills'), countOf('misses')];
  return { kills, misses, shots: { S: countOf('S'), M: countOf('M'), L: countOf('L'), XL: countOf('XL') } };
}

export const NO_COUNTS = countsBy(() => 0);

/** A run as the records list it. It does not depend on the rules, so every version can list it. */
export interface KeptRun extends RunCounts {
  /** No two runs share one, and a run that begins after another was stored has a higher one. */
  readonly id: number;
  /** When it began, since 1970. 0 for a record from a save that kept no runs, of which only the score is known. */
  readonly minute: number;
  readonly kind: RunKind;
  readonly mode: ModeId;
  readonly difficulty: Difficulty;
  readonly score: number;
  readonly bestHit: Hit;
  readonly seconds: number;
  readonly weapon: string;
  /** Only in the campaign. */
  readonly levelId?: number;
}

const KEPT_RUN: CodeKind = { name: 'run', format: 1, mostChars: 200 };

export function keptRunCode(run: KeptRun): string {
  const { id, minute, kind, mode, difficulty, score, bestHit, seconds, kills, misses, shots, weapon } = run;
  const places = [RUN_KINDS.indexOf(kind), modeCode(mode), DIFFICULTIES.indexOf(difficulty)].concat(run.levelId ?? []);
  const counts = [kills, misses].concat(TIER_NAMES.map((tier) => shots[tier]));
  const letters = weapon.split('').map((letter) => letter.charCodeAt(0));
  return writeCode(
    KEPT_RUN,
    [id, minute].concat(places, score, bestHit.kills, bestHit.points, seconds, counts, letters),
  );
}

export function readKeptRun(code: string): KeptRun | CodeFault {
  const reader = new CodeReader(KEPT_RUN, code);
  const [id, minute] = [reader.number(), reader.number()];
  const [kind, mode, difficulty] = [reader.oneOf(RUN_KINDS), readMode(reader), reader.oneOf(DIFFICULTIES)];
  const level = mode === CAMPAIGN.id ? { levelId: reader.number() } : {};
  const score = reader.number();
  const bestHit = { kills: reader.number(), points: reader.number() };
  const seconds = reader.number();
  const counts = countsBy(() => reader.number());
  let weapon = '';
  while (reader.hasMore) weapon += String.fromCharCode(reader.number(0xffff));
  return reader.finish({ id, minute, kind, mode, difficulty, score, bestHit, seconds, ...counts, weapon, ...level });
}
