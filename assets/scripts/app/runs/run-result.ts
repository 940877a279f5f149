import { isBetterHit, NO_HIT } from '../../core/scoring';
import type { Shot } from '../../core/shot';
import { unlockBetween } from '../armoury/loadout';
import type { Unlock } from '../armoury/loadout';
import { verdictOf } from '../challenges/challenge';
import type { Challenge, Verdict } from '../challenges/challenge';
import type { BestRecord } from '../records/best-records';
import type { RunKind } from '../records/kept-run';
import type { RunSetup } from '../rules/run-setup';
import type { TextKey, Translate } from '../text/texts';
import type { RunLog, Victim } from './run-log';

/** A run's setup, and how things stood when it began. The save can change under a run, so the run keeps its own. */
export interface RunStart extends RunSetup {
  readonly id: number;
  /** Since 1970. */
  readonly minute: number;
  readonly kind: RunKind;
  /** The challenge that it answers. */
  readonly rival: Challenge | null;
  readonly pointsBefore: number;
  /** For its mode and difficulty, or for the day's sky. */
  readonly recordBefore: BestRecord;
}

/** A run as the result screen and the card tell it. */
export interface RunResult extends RunStart {
  readonly score: number;
  readonly scoreBySecond: readonly number[];
  readonly kills: number;
  readonly seconds: number;
  readonly bestShot: Shot | null;
  readonly victims: readonly Victim[];
  readonly bossesBeaten: number;
  readonly finishingShot: Shot | null;
  /** The rival's score, or else the best before this run. */
  readonly scoreToBeat: number;
  readonly verdict: Verdict | null;
  readonly isBestScore: boolean;
  readonly isBestHit: boolean;
  /** A challenge won, or else a record. */
  readonly isTriumph: boolean;
  readonly unlock: Unlock | null;
}

export function resultOf({ run, scoreBySecond, victims }: RunLog, start: RunStart): RunResult {
  const { score, kills, seconds, bestShot, finishingShot } = run;
  const { rival, pointsBefore, recordBefore } = start;
  const counts = start.timing === 'standard';
  const setsRecords = counts && start.kind !== 'guest';
  const verdict = rival && verdictOf(score, rival);
  const isBestScore = setsRecords && score > recordBefore.score;
  return {
    ...start,
    ...{ score, scoreBySecond, kills, seconds, bestShot, victims, finishingShot },
    scoreToBeat: (rival ?? recordBefore).score,
    verdict,
    bossesBeaten: run.fight?.beaten ?? 0,
    isBestScore,
    isTriumph: verdict ? verdict === 'won' : isBestScore,
    isBestHit: setsRecords && start.kind !== 'daily' && isBetterHit(bestShot ?? NO_HIT, recordBefore.bestHit),
    unlock: unlockBetween(pointsBefore, pointsBefore + (counts ? score : 0)),
  };
}

/** Such as "Hard", "Boss · Hard" or "Daily sky". */
export function setupName(run: Pick<RunSetup, 'mode' | 'difficulty'> & { kind?: RunKind }, text: Translate): string {
  if (run.kind === 'daily') return text('daily');
  return run.mode === 'boss' ? text('bossSetup', { difficulty: text(run.difficulty) }) : text(run.difficulty);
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
