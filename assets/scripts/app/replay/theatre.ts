import type { RunEvent } from '../../core/events';
import type { Run } from '../../core/run';
import { isFault } from '../code';
import type { CodeFault } from '../code';
import type { Flow, ScreenName } from '../flow';
import type { Attempt } from '../records/keeper';
import { Playback } from './playback';

export type PlaybackButton = 'togglePause' | 'nextSpeed' | 'restart' | 'showBestShot';

interface Showing {
  readonly attempt: Attempt;
  readonly playback: Playback;
  readonly cameFrom: ScreenName;
}

const FAULT_NOTICES = { damaged: 'replayDamaged', newer: 'replayNewer' } as const;

/** The replay screen. */
export class Theatre {
  showing: Showing | null = null;

  constructor(
    private readonly flow: Flow,
    private readonly afterStep: (run: Run, events: readonly RunEvent[]) => void,
  ) {}

  /** From the result it opens on the best shot, and from the records at the start. */
  watch(attempt: Attempt | CodeFault | null): void {
    const { flow } = this;
    if (!flow.clicked('result', 'records')) return;
    const replay = attempt && !isFault(attempt) && attempt.log.replay(attempt.start.id);
    if (!replay) {
      flow.tell(isFault(attempt) ? FAULT_NOTICES[attempt] : 'replayGone');
      return;
    }
    const playback = new Playback(replay, attempt.log.bestShotStep, this.afterStep);
    if (flow.screen === 'result') playback.showBestShot();
    this.showing = { attempt, playback, cameFrom: flow.screen };
    flow.show('replay');
  }

  press(button: PlaybackButton): void {
    if (this.flow.clicked('replay')) this.showing?.playback[button]();
  }

  close(): void {
    const { showing } = this;
    if (!showing || !this.flow.clicked('replay')) return;
    this.showing = null;
    this.flow.returnTo(showing.cameFrom);
  }
}
