import { FEEL } from '../../core/feel';
import type { TextKey } from '../text/texts';

export type ScreenName =
  | 'title'
  | 'brief'
  | 'play'
  | 'pause'
  | 'settings'
  | 'result'
  | 'records'
  | 'replay'
  | 'armoury'
  | 'sidebar'
  | 'device'
  | 'error'
  | 'missions'
  // A side mission's own, after its name.
  | `${string}.${string}`;

export interface Notice {
  readonly key: TextKey;
  ageSeconds: number;
}

/** Longer than any screen's entrance. */
const SETTLED_SECONDS = 2;

/** Which screen is up, whose buttons may act, and the notice above it. */
export class Router {
  screen: ScreenName = 'title';
  /** How long this screen has been up. */
  seconds = 0;
  /** How many screens have been shown, so that a view can tell when one is shown anew. */
  shows = 0;
  notice: Notice | null = null;

  constructor(
    private readonly onClick: () => void,
    private readonly onShow: () => void,
  ) {}

  /** True just after a run ends, while the result screen's buttons do nothing. */
  get isLocked(): boolean {
    return this.screen === 'result' && this.seconds < FEEL.againLockMs / 1000;
  }

  frame(seconds: number): void {
    this.seconds += seconds;
    if (this.notice) this.notice.ageSeconds += seconds;
  }

  /** Whether a button of one of these screens may act now. A second finger can press one that is just leaving. */
  clicked(...screens: ScreenName[]): boolean {
    const allowed = screens.includes(this.screen) && !this.isLocked;
    if (allowed) this.onClick();
    return allowed;
  }

  show(screen: ScreenName): void {
    this.screen = screen;
    this.seconds = 0;
    this.shows++;
    this.onShow();
  }

  /** Shows a screen as it was left, without its entrance. */
  returnTo(screen: ScreenName): void {
    this.show(screen);
    this.seconds = SETTLED_SECONDS;
  }

  tell(key: TextKey | undefined): void {
    if (key) this.notice = { key, ageSeconds: 0 };
  }
}
