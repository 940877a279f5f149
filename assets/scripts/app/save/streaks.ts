import { CodeReader, writeCode } from '../formats/code';
import type { CodeFault, CodeKind } from '../formats/code';

/** Days in a row on which the daily sky was played, both ends included. */
export interface Streak {
  readonly firstDay: number;
  readonly lastDay: number;
}

/** More than the latest, so that a day played with the clock set ahead ends no streak. */
const LATEST_STREAKS = 8;
const STREAKS: CodeKind = { name: 'streaks', format: 1, mostChars: 200 };

function daysOf({ firstDay, lastDay }: Streak): number {
  return lastDay - firstDay + 1;
}

export function longestStreakDays(streaks: readonly Streak[]): number {
  return streaks.reduce((most, streak) => Math.max(most, daysOf(streak)), 0);
}

export function wasPlayedOn(streaks: readonly Streak[], day: number): boolean {
  return streaks.some(({ firstDay, lastDay }) => firstDay <= day && day <= lastDay);
}

/** One that reached yesterday is still alive. */
export function streakDays(streaks: readonly Streak[], today: number): number {
  const alive = streaks.find(({ firstDay, lastDay }) => firstDay <= today && today <= lastDay + 1);
  return alive ? Math.min(alive.lastDay, today) - alive.firstDay + 1 : 0;
}

/** Joins those that touch, and keeps the longest and the latest few. */
export function joinedStreaks(streaks: readonly Streak[]): Streak[] {
  const joined: Streak[] = [];
  for (const streak of streaks.slice().sort((a, b) => a.firstDay - b.firstDay)) {
    const last = joined[joined.length - 1];
    if (!last || streak.firstDay > last.lastDay + 1) joined.push(streak);
    else joined[joined.length - 1] = { firstDay: last.firstDay, lastDay: Math.max(last.lastDay, streak.lastDay) };
  }
  const longestPlace = joined.map(daysOf).indexOf(longestStreakDays(joined));
  return joined.filter((_, place) => place === longestPlace || place >= joined.length - LATEST_STREAKS);
}

export function streaksCode(streaks: readonly Streak[]): string {
  return writeCode(
    STREAKS,
    streaks.reduce((numbers: number[], { firstDay, lastDay }) => numbers.concat(firstDay, lastDay - firstDay), []),
  );
}

export function readStreaks(code: string): Streak[] | CodeFault {
  const reader = new CodeReader(STREAKS, code);
  const streaks: Streak[] = [];
  while (reader.hasMore) {
    const firstDay = reader.number();
    streaks.push({ firstDay, lastDay: firstDay + reader.number() });
  }
  return reader.finish(streaks);
}
