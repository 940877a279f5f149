import { starsEarned } from '../../core/campaign/stars';
import { isBetterHit, NO_HIT } from '../../core/shot/scoring';
import type { Shot } from '../../core/shot/shot';
import { verdictOf } from '../formats/challenge';
import type { Verdict } from '../formats/challenge';
import type { Progress } from '../progress/progress';
import { unlockBetween } from '../progress/unlocks';
import type { Unlock } from '../progress/unlocks';
import type { RunStart } from './attempt';
import type { RunLog, Victim } from './run-log';

/** A run as the result screen and the card tell it. */
export interface RunResult extends RunStart {
  readonly score: number;
  readonly scoreBySecond: readonly number[];
  readonly kills: number;
  readonly seconds: number;
  readonly bestShot: Shot | null;
  readonly victims: readonly Victim[];
  readonly bossesBeaten: number;
  /** Only some modes can be won. */
  readonly isWon: boolean;
  /** None outside the campaign, or in a level that is still locked. */
  readonly stars: readonly [boolean, boolean, boolean];
  readonly finishingShot: Shot | null;
  /** The rival's score, or else the best before this run. */
  readonly scoreToBeat: number;
  readonly verdict: Verdict | null;
  readonly isBestScore: boolean;
  readonly isBestHit: boolean;
  /** A challenge won, or else a win or a record. */
  readonly isTriumph: boolean;
  readonly unlock: Unlock | null;
}

/** Without `progress`, every level counts as open. */
export function resultOf({ run, scoreBySecond, victims }: RunLog, start: RunStart, progress?: Progress): RunResult {
  const { score, kills, seconds, bestShot, finishingShot } = run;
  const { rival, pointsBefore, recordBefore } = start;
  const counts = start.timing === 'standard';
  const isLocked = start.level !== undefined && progress?.isOpen(start.level.id) === false;
  const setsRecords = counts && start.kind !== 'guest' && !isLocked;
  const verdict = rival && verdictOf(score, rival);
  const isBestScore = setsRecords && score > recordBefore.score && (!start.level || run.outcome === 'won');
  return {
    ...start,
    ...{ score, scoreBySecond, kills, seconds, bestShot, victims, finishingShot },
    scoreToBeat: (rival ?? recordBefore).score,
    verdict,
    bossesBeaten: run.fight?.beaten ?? 0,
    isWon: run.outcome === 'won',
    stars: start.level && !isLocked ? starsEarned(start.level, run) : [false, false, false],
    isBestScore,
    isTriumph: verdict ? verdict === 'won' : isBestScore || run.outcome === 'won',
    isBestHit:
      setsRecords && start.kind !== 'daily' && !start.level && isBetterHit(bestShot ?? NO_HIT, recordBefore.bestHit),
    unlock: unlockBetween(pointsBefore, pointsBefore + (counts ? score : 0)),
  };
}
