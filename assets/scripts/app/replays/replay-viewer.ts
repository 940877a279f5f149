import type { RunEvent } from '../../core/events';
import type { Run } from '../../core/run';
import { isFault } from '../codes/code';
import type { CodeFault } from '../codes/code';
import type { Broadcast } from '../field/activity';
import type { Router, ScreenName } from '../navigation/router';
import type { Attempt } from '../play/run-store';
import { Playback } from './playback';

export type PlaybackButton = 'togglePause' | 'nextSpeed' | 'restart' | 'showBestShot';

interface Showing {
  readonly attempt: Attempt;
  readonly playback: Playback;
  readonly cameFrom: ScreenName;
}

const FAULT_NOTICES = { damaged: 'replayDamaged', newer: 'replayNewer' } as const;

/** What the player only watches. It takes the field from their own activity, which waits beneath it. */
export class ReplayViewer {
  showing: Showing | null = null;
  /** A replay goes over it in turn. */
  broadcast: Broadcast | null = null;

  constructor(
    private readonly router: Router,
    /** Gives a watched step its effects and sound. */
    readonly afterStep: (run: Run, events: readonly RunEvent[]) => void,
  ) {}

  /** From the result it opens on the best shot, and from the records at the start. */
  watch(attempt: Attempt | CodeFault | null): void {
    if (this.router.clicked('result', 'records')) this.open(attempt);
  }

  open(attempt: Attempt | CodeFault | null): void {
    const { router } = this;
    const replay = attempt && !isFault(attempt) && attempt.log.replay(attempt.start.id);
    if (!replay) {
      router.tell(isFault(attempt) ? FAULT_NOTICES[attempt] : 'replayGone');
      return;
    }
    const playback = new Playback(replay, attempt.log.bestShotStep, this.afterStep);
    if (router.screen === 'result') playback.showBestShot();
    this.showing = { attempt, playback, cameFrom: router.screen };
    router.show('replay');
  }

  press(button: PlaybackButton): void {
    if (this.router.clicked('replay')) this.showing?.playback[button]();
  }

  close(): void {
    const { showing } = this;
    if (!showing || !this.router.clicked('replay')) return;
    this.showing = null;
    this.router.returnTo(showing.cameFrom);
  }
}
