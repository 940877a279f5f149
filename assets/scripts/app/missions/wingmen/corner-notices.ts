import type { Tone } from './sortie-wording';

export interface CornerNotice {
  readonly text: string;
  readonly tone: Tone;
  ageSeconds: number;
}

export const NOTICE_SECONDS = 4;
export const MOST_NOTICES = 3;

/** The quiet notices in the corner, oldest first. They make no sound, and those that find no room wait for it. */
export class CornerNotices {
  shown: readonly CornerNotice[] = [];
  private all: readonly CornerNotice[] = [];
  private room = MOST_NOTICES;

  /** Shown or waiting. */
  get count(): number {
    return this.all.length;
  }

  /** How many the screen that is up can show at once. */
  setRoom(room: number): void {
    if (room === this.room) return;
    this.room = room;
    this.hold(this.all);
  }

  post(text: string, tone: Tone): void {
    this.withdraw(text);
    this.hold(this.all.concat({ text, tone, ageSeconds: 0 }));
  }

  withdraw(text: string): void {
    this.hold(this.all.filter((notice) => notice.text !== text));
  }

  frame(seconds: number): void {
    const { shown } = this;
    if (shown.length === 0) return;
    for (const notice of shown) notice.ageSeconds += seconds;
    if ((shown[0]?.ageSeconds ?? 0) > NOTICE_SECONDS) this.hold(this.all.slice(1));
  }

  private hold(all: readonly CornerNotice[]): void {
    [this.all, this.shown] = [all, all.slice(0, this.room)];
  }
}
