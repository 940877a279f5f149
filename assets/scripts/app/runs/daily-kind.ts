import { dailySetup, dayInChina, minuteNow } from '../rules/daily';
import { NO_RECORD } from '../save/best-records';
import { dailyBest } from '../save/boards';
import { streakDays, wasPlayedOn } from '../save/streaks';
import { ownKind } from './own-kind';
import type { KindParts, RunKind } from './run-kind';
import { plainResult } from './run-result';
import type { RunStart } from './run-start';
import { fullSetupName, setupName } from './run-wording';
import { againstRecord } from './standing';
import { plainSummary } from './summary';

/** The sky that everyone has today. A run belongs to the day on which it began. */
export function dailyKind(parts: KindParts): RunKind {
  const { platform, saveFile, text } = parts;
  const today = (): number => dayInChina(minuteNow(platform));
  const isEarlier = ({ minute }: RunStart): boolean => dayInChina(minute) !== today();
  return {
    ...ownKind(parts),
    hasLaterWords: true,
    plan: (minute) => ({ ...dailySetup(dayInChina(minute)), minute, countsAs: 'daily', rival: null }),
    onResume: undefined,
    isOutdated: isEarlier,

    nameOf(start) {
      const sky = fullSetupName(start, text);
      return isEarlier(start) ? text('notToday', { sky }) : sky;
    },
    standingOf: (taped) => againstRecord(taped, isEarlier(taped.start) ? 'dayBest' : 'dailyBest'),

    recordToBeat: ({ minute }) => dailyBest(saveFile.data.runs, dayInChina(minute)) ?? NO_RECORD,

    resultOf: (taped) => ({
      ...plainResult(taped),
      measure: isEarlier(taped.start) ? 'earlierSky' : 'daily',
      isBestHit: false,
      // The best of one day is no record.
      isRecord: false,
    }),
    summaryOf(result) {
      const { streaks } = saveFile.data;
      const { seconds, kills } = result;
      const summary = plainSummary(result, text);
      const facts = isEarlier(result) && !wasPlayedOn(streaks, today()) ? 'earlierSkyFacts' : 'dailyFacts';
      const heading = isEarlier(result) ? 'dayRecordHeading' : 'dailyRecordHeading';
      return {
        ...summary,
        recordHeading: summary.recordHeading && text(heading),
        facts: text(facts, { difficulty: setupName(result, text), seconds, kills, days: streakDays(streaks, today()) }),
      };
    },
  };
}
