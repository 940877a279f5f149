import type { Difficulty } from '../../core/difficulty';
import { NO_RECORD, recordsBy } from './best-records';
import type { Records } from './best-records';
import type { Entry } from './entries';
import { NO_FIGURES } from './history';
import type { History } from './history';

export type SwitchName = 'sound' | 'haptics' | 'shake';
export type Switches = Readonly<Record<SwitchName, boolean>>;

export interface SaveData extends History {
  readonly records: Records;
  readonly difficulty: Difficulty;
  readonly switches: Switches;
  readonly weapon: string;
  readonly theme: string;
  readonly skin: string;
  readonly beamColour: string;
  /** Four digits that tell one player's cards from another's in a chat. 0 until the first run is kept. */
  readonly callsign: number;
  readonly entries: readonly Entry[];
}

export const NEW_SAVE: SaveData = {
  difficulty: 'normal',
  switches: { sound: true, haptics: true, shake: true },
  weapon: 'laser',
  theme: 'space',
  skin: 'dome',
  beamColour: 'white',
  callsign: 0,
  lifetimePoints: 0,
  records: recordsBy(() => NO_RECORD),
  figures: NO_FIGURES,
  streaks: [],
  runs: [],
  entries: [],
};
