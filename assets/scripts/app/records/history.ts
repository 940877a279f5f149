import type { TierName } from '../../core/tuning';
import { dayInChina } from '../daily';
import { listedRuns, RECENT_RUNS, recentRuns } from './boards';
import type { KeptRun } from './kept-run';
import { joinedStreaks } from './streaks';
import type { Streak } from './streaks';

/** Lifetime counts. */
export interface Figures {
  readonly runs: number;
  readonly kills: number;
  readonly misses: number;
  readonly shots: Readonly<Record<TierName, number>>;
  /** How many runs had a BEST HIT of 0, of 1, and so on. The last counts every higher one too. */
  readonly bestHits: readonly number[];
}

/** The part of a save that grows with each run. */
export interface History {
  readonly figures: Figures;
  readonly streaks: readonly Streak[];
  readonly runs: readonly KeptRun[];
}

export type RunCounts = Pick<Figures, 'kills' | 'misses' | 'shots'>;

export const NO_FIGURES: Figures = {
  runs: 0,
  kills: 0,
  misses: 0,
  shots: { S: 0, M: 0, L: 0, XL: 0 },
  bestHits: [0, 0, 0, 0, 0, 0],
};

function combined(a: Figures, b: Figures, combine: (a: number, b: number) => number): Figures {
  const shots = (tier: TierName): number => combine(a.shots[tier], b.shots[tier]);
  return {
    runs: combine(a.runs, b.runs),
    kills: combine(a.kills, b.kills),
    misses: combine(a.misses, b.misses),
    shots: { S: shots('S'), M: shots('M'), L: shots('L'), XL: shots('XL') },
    bestHits: a.bestHits.map((count, kills) => combine(count, b.bestHits[kills] ?? 0)),
  };
}

/** Joins two accounts of one player's history, such as the save's and its copy's. */
export function withHistory<T extends History>(own: T, other: History): T {
  return {
    ...own,
    figures: combined(own.figures, other.figures, Math.max),
    streaks: joinedStreaks(own.streaks.concat(other.streaks)),
    runs: listedRuns(own.runs.concat(other.runs)),
  };
}

/** A run is counted once, however often it is added. */
export function withRun<T extends History>(history: T, run: KeptRun, counts: RunCounts): T {
  const { bestHits } = NO_FIGURES;
  const column = Math.min(run.bestHit.kills, bestHits.length - 1);
  const made = { ...counts, runs: 1, bestHits: bestHits.map((_, kills) => (kills === column ? 1 : 0)) };
  // One that is older than all the recent runs has been added before, and dropped from the lists since.
  const oldestRecentId = recentRuns(history.runs)[RECENT_RUNS - 1]?.id ?? 0;
  const isCounted = run.id < oldestRecentId || history.runs.some(({ id }) => id === run.id);
  const day = dayInChina(run.minute);
  return withHistory(history, {
    figures: combined(history.figures, isCounted ? NO_FIGURES : made, (a, b) => a + b),
    streaks: run.kind === 'daily' ? [{ firstDay: day, lastDay: day }] : [],
    runs: [run],
  });
}
