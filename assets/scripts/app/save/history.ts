import type { TierName } from '../../core/tuning-types';
import { countsBy, NO_COUNTS } from '../formats/run-record';
import type { RunRecord, RunCounts } from '../formats/run-record';
import { dayInChina } from '../rules/daily';
import { goesFurther, runsToKeep } from './boards';
import { joinedStreaks } from './streaks';
import type { Streak } from './streaks';

/** Lifetime counts. Each only rises, so that of two accounts the higher is right. */
export interface Figures extends RunCounts {
  /** How many runs had a BEST HIT of at least 0, which is all of them, of at least 1, and so on. */
  readonly runsReaching: readonly number[];
}

/** The part of a save that grows with each run. */
export interface History {
  readonly lifetimePoints: number;
  readonly figures: Figures;
  readonly streaks: readonly Streak[];
  readonly runs: readonly RunRecord[];
}

export const NO_FIGURES: Figures = { ...NO_COUNTS, runsReaching: [0, 0, 0, 0, 0, 0] };

/** How many runs had a BEST HIT of 0, of 1, and so on. The last counts every higher one too. */
export function bestHitSpread({ runsReaching }: Figures): number[] {
  return runsReaching.map((runs, kills) => Math.max(0, runs - (runsReaching[kills + 1] ?? 0)));
}

function combined(a: Figures, b: Figures, combine: (a: number, b: number) => number): Figures {
  const countIn = (figures: Figures, name: 'kills' | 'misses' | TierName): number =>
    name === 'kills' || name === 'misses' ? figures[name] : figures.shots[name];
  return {
    ...countsBy((name) => combine(countIn(a, name), countIn(b, name))),
    runsReaching: a.runsReaching.map((runs, kills) => combine(runs, b.runsReaching[kills] ?? 0)),
  };
}

function figuresOf(run: RunRecord): Figures {
  return { ...run, runsReaching: NO_FIGURES.runsReaching.map((_, kills) => (run.bestHit.kills >= kills ? 1 : 0)) };
}

/** Joins two accounts of one player's history, such as two versions' saves. What `other` has played since goes last. */
export function joinedHistory(own: History, other: History): History {
  const latestId = Math.max(0, ...own.runs.map(({ id }) => id));
  const playedSince = other.runs.filter((run) => {
    const kept = own.runs.find(({ id }) => id === run.id);
    return kept ? goesFurther(run, kept) : run.id > latestId;
  });
  return {
    lifetimePoints: Math.max(own.lifetimePoints, other.lifetimePoints),
    figures: combined(own.figures, other.figures, Math.max),
    streaks: joinedStreaks(own.streaks.concat(other.streaks)),
    runs: runsToKeep(other.runs.concat(own.runs, playedSince)),
  };
}

/**
 * A run that is added again counts only for what it has gained since. `counted` is the run as it was last added, for
 * when so many others have followed that the history has let it go.
 */
export function withRun<T extends History>(history: T, run: RunRecord, counted?: RunRecord): T {
  const kept = history.runs.find(({ id }) => id === run.id);
  if (!goesFurther(run, kept)) return history;
  const before = kept ?? counted;
  const gained = combined(figuresOf(run), before ? figuresOf(before) : NO_FIGURES, (now, was) => now - was);
  const day = dayInChina(run.minute);
  return {
    ...history,
    lifetimePoints: history.lifetimePoints + Math.max(0, run.score - (before?.score ?? 0)),
    figures: combined(history.figures, gained, (total, gain) => total + Math.max(0, gain)),
    streaks: joinedStreaks(history.streaks.concat(run.countsAs === 'daily' ? { firstDay: day, lastDay: day } : [])),
    runs: runsToKeep(history.runs.concat(run)),
  };
}
