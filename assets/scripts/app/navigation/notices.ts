import type { TextKey } from '../text/texts';
import type { TextValues } from '../text/wording';

export const NOTICE_SECONDS = 3.5;
const SOON_SECONDS = 1;

export interface Notice {
  readonly key: TextKey;
  readonly values?: TextValues;
  ageSeconds: number;
}

/** Something has worked, something is waiting, or something has gone wrong. */
export type NoticeTone = 'success' | 'news' | 'fault';

const SUCCESSES: readonly TextKey[] = ['cardSaved', 'linkCopied', 'shortcutAdded', 'unlockedNotice', 'rewardNotice'];
const FAULTS: readonly TextKey[] = [
  'levelNotLoaded',
  'levelUnknown',
  'levelBroken',
  'levelChanged',
  'missionUnknown',
  'linkDamaged',
  'linkNewer',
  'runLost',
  'replayDamaged',
  'replayNewer',
  'saveFailed',
  'saveDamaged',
  'saveNewer',
  'shareFailed',
  'sidebarFailed',
  'shortcutFailed',
  'clipShort',
  'clipLost',
  'skipped',
];

export function toneOf(key: TextKey): NoticeTone {
  return SUCCESSES.includes(key) ? 'success' : FAULTS.includes(key) ? 'fault' : 'news';
}

/** The short message that is shown above whatever screen is up. */
export class Notices {
  latest: Notice | null = null;

  tell(key: TextKey | undefined, values?: TextValues): void {
    if (key) this.latest = { key, values, ageSeconds: 0 };
  }

  /** For what is true only if the game is still running in a moment. */
  tellSoon(key: TextKey): void {
    this.latest = { key, ageSeconds: -SOON_SECONDS };
  }

  /** Leaves a notice that is still up in its place. */
  tellIfQuiet(key: TextKey): void {
    if ((this.latest?.ageSeconds ?? NOTICE_SECONDS) >= NOTICE_SECONDS) this.tell(key);
  }

  /** The word on a locked level would be untrue over any other screen. */
  leaveScreen(): void {
    if (this.latest?.key === 'levelLocked') this.latest = null;
  }

  frame(seconds: number): void {
    if (this.latest) this.latest.ageSeconds += seconds;
  }
}
