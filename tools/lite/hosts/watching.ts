// Looks out for what a mini-game host changes without a word. The lite runtime and the engine's guards both use it.

const LOOK_MS = 1000;
/** A host's first answer about its window can be wrong for a frame or two. */
const FIRST_LOOK_MS = 100;
/** A context that has been lost for this many looks is not coming back. */
const MOST_LOST_LOOKS = 3;

/** A picture that fails to load is asked for this many times in all, this far apart. */
export const PICTURE_TRIES = 4;
export const RETRY_MS = 500;

type Subscription = (listener: () => void) => void;

export interface WatchedHost {
  readonly onShow: Subscription;
  readonly onHide: Subscription;
  readonly onWindowResize?: Subscription;
  readonly onDeviceOrientationChange?: Subscription;
  showModal(options: { content: string; showCancel: boolean }): unknown;
  /** WeChat has the first, and Douyin the second. */
  restartMiniProgram?(options: { fail: () => void }): unknown;
  restartMiniProgramSync?(): unknown;
}

/** For a call that the game can do without. */
export function optional<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

export function tellOfFailure(host: WatchedHost): void {
  host.showModal({ content: '游戏画面没能启动，请退出后重新打开。', showCancel: false });
}

/** Whether the game is in front. */
export class Presence {
  isHidden = false;
  private readonly waiting: (() => void)[] = [];

  constructor(host: WatchedHost) {
    optional(() => {
      host.onShow(() => {
        this.isHidden = false;
        for (const act of this.waiting.splice(0)) act();
      });
      host.onHide(() => (this.isHidden = true));
    });
  }

  whenShown(act: () => void): void {
    if (this.isHidden) this.waiting.push(act);
    else act();
  }
}

/** Calls `look` whenever the window may have changed. A fold can come with any of these events, before its size, or with none. */
export function watchWindow(host: WatchedHost, look: () => void): void {
  setTimeout(look, FIRST_LOOK_MS);
  setInterval(look, LOOK_MS);
  for (const event of ['onWindowResize', 'onDeviceOrientationChange', 'onShow'] as const)
    optional(() => host[event]?.(look));
}

/**
 * Restarts the game once its picture has gone for good; it then opens on the run that it stored.
 * `isWhole` must first have said yes, so that a host on which it never does is not restarted again and again.
 */
export function restartWithoutPicture(host: WatchedHost, presence: Presence, isWhole: () => boolean): void {
  let lostLooks = -Infinity;
  const tell = (): void => void optional(() => tellOfFailure(host));
  const restart = (): boolean => {
    if (host.restartMiniProgramSync) host.restartMiniProgramSync();
    else if (host.restartMiniProgram) host.restartMiniProgram({ fail: tell });
    else return false;
    return true;
  };
  setInterval(() => {
    if (presence.isHidden) return;
    lostLooks = optional(isWhole) ? 0 : lostLooks + 1;
    if (lostLooks === MOST_LOST_LOOKS && !optional(restart)) tell();
  }, LOOK_MS);
}
