import { FEEL } from '../../core/feel';
import type { Point } from '../../core/field';
import type { InputKind } from '../../core/input';

const COUNTS = 3;
const COUNT_SECONDS = FEEL.resumeCountMs / 1000;
export const COUNTDOWN_SECONDS = COUNTS * COUNT_SECONDS;

/** Holds play for 3, 2, 1 after a pause, while the player finds the field again. */
export class Countdown {
  secondsLeft = 0;
  /** Where a finger that came down during the count is now. It is null once that has lifted. */
  finger: Point | null = null;

  /** `onCount` hears each number as it comes up, and then 0. */
  constructor(private readonly onCount: (count: number) => void) {}

  /** The number that is up, or 0 while there is no count. */
  get count(): number {
    return Math.ceil(this.secondsLeft / COUNT_SECONDS);
  }

  /** How much of its time the number has had, from 0 to 1. */
  get countShare(): number {
    return this.count - this.secondsLeft / COUNT_SECONDS;
  }

  start(): void {
    this.secondsLeft = COUNTDOWN_SECONDS;
    this.onCount(this.count);
  }

  stop(): void {
    this.secondsLeft = 0;
    this.finger = null;
  }

  touch(kind: InputKind, at: Point): void {
    this.finger = kind === 'press' || (kind === 'aim' && this.finger) ? at : null;
  }

  frame(seconds: number): void {
    const before = this.count;
    this.secondsLeft = Math.max(0, this.secondsLeft - seconds);
    if (this.count !== before) this.onCount(this.count);
  }
}
