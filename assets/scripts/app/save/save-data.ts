import { isBetterHit, NO_HIT } from '../../core/beam';
import type { Hit } from '../../core/beam';
import type { Difficulty, Mode } from '../../core/tuning';
import { NO_FIGURES } from '../records/history';
import type { History } from '../records/history';
import type { Entry } from './entries';

export interface BestRecord {
  readonly score: number;
  readonly bestHit: Hit;
}

export type SwitchName = 'sound' | 'haptics' | 'shake';
export type Switches = Readonly<Record<SwitchName, boolean>>;
/** By mode, then difficulty: Easy outscores Hard, so they are never compared. */
export type Records = Readonly<Record<Mode, Readonly<Record<Difficulty, BestRecord>>>>;

export interface SaveData extends History {
  readonly records: Records;
  readonly difficulty: Difficulty;
  readonly switches: Switches;
  readonly weapon: string;
  readonly theme: string;
  /** Four digits that tell one player's cards from another's in a chat. 0 until the first run is kept. */
  readonly callsign: number;
  readonly entries: readonly Entry[];
}

export const FIRST_CALLSIGN = 1000;
export const LAST_CALLSIGN = 9999;

export const NO_RECORD: BestRecord = { score: 0, bestHit: NO_HIT };

export const NEW_SAVE: SaveData = {
  difficulty: 'normal',
  switches: { sound: true, haptics: true, shake: true },
  weapon: 'laser',
  theme: 'space',
  callsign: 0,
  lifetimePoints: 0,
  records: recordsBy(() => NO_RECORD),
  figures: NO_FIGURES,
  streaks: [],
  runs: [],
  entries: [],
};

export function recordsBy(recordFor: (mode: Mode, difficulty: Difficulty) => BestRecord): Records {
  const of = (mode: Mode): Records[Mode] => ({
    easy: recordFor(mode, 'easy'),
    normal: recordFor(mode, 'normal'),
    hard: recordFor(mode, 'hard'),
  });
  return { endless: of('endless'), boss: of('boss') };
}

/** The save, with its records raised to the other's wherever those are better. */
export function withBest(save: SaveData, other: Pick<SaveData, 'records'>): SaveData {
  const records = recordsBy((mode, difficulty) => {
    const own = save.records[mode][difficulty];
    const { score, bestHit } = other.records[mode][difficulty];
    const { kills, points } = isBetterHit(bestHit, own.bestHit) ? bestHit : own.bestHit;
    return { score: Math.max(own.score, score), bestHit: { kills, points } };
  });
  return { ...save, records };
}
