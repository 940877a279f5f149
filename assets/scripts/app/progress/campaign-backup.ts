import { LEVEL_IDS } from '../../core/campaign/sectors';
import { entryPart } from '../save/backup-part';
import { keyOf, OWNER } from './progress';

/** One bit each, lowest first. */
const HONOURS = ['secondStar', 'thirdStar', 'winOnHard'] as const;

/** A row for each level that has been won: its id, its honours and its best score. */
export const CAMPAIGN_BACKUP = entryPart(OWNER, {
  limits: [99_999, 7, 9_999_999],
  vitalColumns: 2,
  rowsOf: (stored) =>
    LEVEL_IDS.filter((id) => stored.has(keyOf(id, 'win'))).map((id) => [
      id,
      HONOURS.reduce((bits, fact, place) => (stored.has(keyOf(id, fact)) ? bits | (1 << place) : bits), 0),
      stored.get(keyOf(id, 'win'))?.[0] ?? 0,
    ]),
  entriesOf: ([id = 0, bits = 0, score = 0]) => {
    if (!LEVEL_IDS.includes(id)) return [];
    const honours = HONOURS.filter((_, place) => bits & (1 << place));
    return [{ key: keyOf(id, 'win'), values: [score] }].concat(
      honours.map((fact) => ({ key: keyOf(id, fact), values: [] })),
    );
  },
});
