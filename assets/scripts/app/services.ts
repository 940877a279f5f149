import type { Platform } from '../platform/contracts';
import type { Arena } from './arena';
import type { Feedback } from './feedback';
import type { Flow } from './flow';
import type { Loadout } from './loadout';
import type { SaveFile } from './save/save-file';
import type { Translate } from './texts';

/** The parts that runs and side missions share. */
export interface Services {
  readonly platform: Platform;
  readonly flow: Flow;
  readonly arena: Arena;
  readonly saveFile: SaveFile;
  readonly loadout: Loadout;
  readonly feedback: Feedback;
  readonly text: Translate;
  readonly nextSeed: () => number;
}
