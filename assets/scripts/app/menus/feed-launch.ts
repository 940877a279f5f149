import type { Feed } from '../../platform/contracts';
import type { Services } from '../play/services';

/** A frame is drawn after the game's turn in it, so the first picture is up by the second turn. */
const FRAMES_BEFORE_READY = 2;
const RETRY_SECONDS = 3;

/**
 * A launch by Douyin's feed, whose rules allow no menu and no dialog. The demo plays alone until the player steps in,
 * and then a run begins.
 */
export class FeedLaunch {
  private shownFrames = 0;
  private failedSeconds = 0;

  constructor(
    private readonly feed: Feed,
    private readonly services: Pick<Services, 'router' | 'playfield' | 'loading'>,
    private readonly startRun: () => void,
  ) {
    services.router.reset('feed');
  }

  move(move: 'enter' | 'leave'): void {
    const { router, playfield } = this.services;
    if (move === 'enter' && router.screen === 'feed') this.startRun();
    if (move === 'leave' && router.screen === 'title') router.reset('feed');
    if (move === 'leave') playfield.pause();
  }

  /** Until the feed has been told, nobody can press a button. So a failed load is done without, or tried again. */
  frame(seconds: number): void {
    const { loading } = this.services;
    if (this.shownFrames >= FRAMES_BEFORE_READY) return;
    if (loading.wait?.hasFailed) loading.cancel();
    const { wait } = loading;
    this.failedSeconds = wait?.hasFailed ? this.failedSeconds + seconds : 0;
    if (this.failedSeconds >= RETRY_SECONDS) loading.retry();
    if (!wait && ++this.shownFrames === FRAMES_BEFORE_READY) this.feed.reportReady();
  }
}
