import type { ClipState, Platform, ShareCard, ShareOutcome } from '../../platform/contracts';
import type { Router } from '../navigation/router';
import type { TextKey } from '../text/texts';

/** The outcomes of sharing that the player is told of. */
const SHARE_NOTICES: Readonly<Partial<Record<ShareOutcome | ClipState, TextKey>>> = {
  saved: 'cardSaved',
  copied: 'linkCopied',
  failed: 'shareFailed',
  unfinished: 'clipUnfinished',
  short: 'clipShort',
  lost: 'clipLost',
};

/** The three ways to share: the button, the clip and the host's menu. All take the same card. */
export class Sharer {
  private readonly tell = (outcome: ShareOutcome | ClipState): void => this.router.tell(SHARE_NOTICES[outcome]);

  constructor(
    private readonly router: Router,
    private readonly platform: Platform,
    private readonly card: () => ShareCard,
    private readonly onOpen: () => void,
  ) {
    platform.sharing.serveMenu(() => {
      onOpen();
      return card();
    });
  }

  share(): void {
    if (!this.router.clicked('result', 'replay')) return;
    this.onOpen();
    this.platform.sharing.share(this.card(), this.tell);
  }

  publishClip(): void {
    const { recorder } = this.platform;
    if (!recorder || !this.router.clicked('result')) return;
    recorder.end();
    const clip = recorder.publish(this.card(), this.tell);
    if (clip === 'ready') this.onOpen();
    this.tell(clip);
  }
}
