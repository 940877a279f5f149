import type { Address, Link } from '../../platform/contracts';
import type { Challenge } from '../formats/challenge';
import { challengeCode, findChallengeCode, readChallenge } from '../formats/challenge-link';
import type { TapedRun } from '../runs/taped-run';
import { backupIn } from './backup-link';

/** The fields of a mission's card. Passing it on may have left it encoded inside another field. */
const MISSION_FIELD = /^(n|deal|lost)=|(\b|%\w\w)mode(=|%(25)*3D)/i;

/** Takes the game's link out of a page's address. A reload brings a card back only until the player takes it up. */
export class AddressKeeper {
  private waiting: 'round' | 'backup' | { readonly code: string } | null = null;

  constructor(private readonly address: Address | undefined) {}

  /** A page may have a `mode` of its own, which stays. */
  tidy(link: Link, isForMission: boolean): void {
    this.address?.take(
      (key, value) =>
        findChallengeCode({ [key]: value }) !== null ||
        backupIn({ [key]: value }) !== null ||
        (isForMission && MISSION_FIELD.test(`${key}=${value}`)),
    );
    const code = findChallengeCode(link);
    const backup = backupIn(link);
    if (backup !== null && backup !== 'damaged') this.waiting = 'backup';
    else if (isForMission) this.waiting = link.deal ? 'round' : null;
    // One from a newer version stays, since a reload may bring that version.
    else this.waiting = code === null || readChallenge(code) === 'damaged' ? null : { code };
    if (!this.waiting) this.address?.forget();
  }

  /** The player is playing this run, or else a side mission's round. From here on a run's checkpoint holds its challenge. */
  notePlay(run: TapedRun | null): void {
    const { waiting } = this;
    if (!waiting || waiting === 'backup') return;
    if (waiting === 'round' ? run === null : answers(run?.start.rival, waiting.code)) this.forget();
  }

  noteBackupSeen(): void {
    if (this.waiting === 'backup') this.forget();
  }

  private forget(): void {
    this.waiting = null;
    this.address?.forget();
  }
}

function answers(rival: Challenge | null | undefined, code: string): boolean {
  return rival ? challengeCode(rival) === code : false;
}
