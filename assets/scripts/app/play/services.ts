import type { Platform } from '../../platform/contracts';
import type { Notices } from '../navigation/notices';
import type { Router } from '../navigation/router';
import type { Campaign } from '../progress/campaign';
import type { Loadout } from '../progress/loadout';
import type { SaveFile } from '../save/save-file';
import type { Translate } from '../text/texts';
import type { Feedback } from './feedback';
import type { Loading } from './loading';
import type { Playfield } from './playfield';

/** The parts that runs and side missions share. */
export interface Services {
  readonly platform: Platform;
  readonly router: Router;
  readonly notices: Notices;
  readonly playfield: Playfield;
  readonly saveFile: SaveFile;
  readonly loadout: Loadout;
  readonly loading: Loading;
  readonly campaign: Campaign;
  readonly feedback: Feedback;
  readonly text: Translate;
  readonly nextSeed: () => number;
  /** Starts a run of the player's own, as a touch on the title does. */
  readonly startRun: () => void;
}
