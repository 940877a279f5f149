import { recordOf } from '../save/best-records';
import type { KindParts, RunKind } from './run-kind';
import { plainResult } from './run-result';
import { fullSetupName, setupName } from './run-wording';
import { againstRecord } from './standing';
import { plainSummary } from './summary';

/** A new sky, in the mode and with the gear that the player has chosen. The other kinds say how they differ from it. */
export function ownKind({ loadout, saveFile, text, nextSeed }: KindParts): RunKind {
  return {
    briefScreen: 'brief',
    startsCharging: true,
    hasLaterWords: false,
    plan: (minute) => ({ ...loadout.setupWith(nextSeed()), minute, countsAs: 'plain', rival: null }),
    onResume({ mode }) {
      loadout.mode = mode;
    },

    isTimed: true,
    nameOf: (start) => fullSetupName(start, text),
    standingOf: (taped) => againstRecord(taped, 'newRecord'),

    recordToBeat: ({ mode, difficulty }) => recordOf(saveFile.data.records, mode, difficulty),

    resultShows: 'weapon',
    resultOf: plainResult,
    summaryOf(result, { fight }) {
      const { bossesBeaten: bosses, seconds, kills } = result;
      const summary = plainSummary(result, text);
      if (!fight) return summary;
      return { ...summary, facts: text('bossFacts', { difficulty: setupName(result, text), bosses, seconds, kills }) };
    },
  };
}
