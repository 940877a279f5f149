import type { Point } from '../core/field';
import type { InputKind } from '../core/input';

/** A touch that no button took, in field pixels. */
export interface Finger extends Point {
  readonly id: number;
  /** How far it is from the nearer side of the screen. */
  readonly edgeGapPt: number;
}

export type TouchListener = (kind: InputKind, at: Point) => void;

/** Turns the engine's touches into press, aim, release and cancel. One finger owns the charge. */
export class TouchAdapter {
  private listener: TouchListener | null = null;
  private owner: Finger | null = null;
  /** The newest finger that was turned away, in case the owner proves to be long gone. */
  private runnerUp: Finger | null = null;
  /** Whether the host has told of the owner's end, and the engine not yet. */
  private ownerHasLifted = false;
  private ownerYields = false;

  constructor(private readonly marginPt: number) {}

  listen(listener: TouchListener): void {
    this.listener = listener;
  }

  start(finger: Finger): void {
    // An id that starts twice has lost its end.
    this.cancel(finger.id);
    if (finger.edgeGapPt < this.marginPt) return;
    if (this.owner && this.ownerYields) this.end(this.owner);
    if (this.owner) {
      this.runnerUp = finger;
      return;
    }
    this.owner = finger;
    this.ownerHasLifted = this.ownerYields = false;
    this.listener?.('press', finger);
  }

  move(finger: Finger): void {
    if (finger.id !== this.owner?.id) return;
    this.owner = finger;
    this.listener?.('aim', finger);
  }

  end(finger: Finger): void {
    this.lift(finger.id, 'release', finger);
  }

  cancel(id: number): void {
    if (this.owner) this.lift(id, 'cancel', this.owner);
  }

  /** For games of taps, which people play with two thumbs: the next finger releases the one that is down, and takes over. */
  yieldToNextFinger(): void {
    this.ownerYields = true;
  }

  /** Drops the charge. The finger counts for nothing until it touches again. */
  forget(): void {
    if (this.owner) this.cancel(this.owner.id);
  }

  /** Takes the host's own event, which can come before or after the engine's. */
  hearHost({ touches, changedTouches }: HostTouchEvent, isLift: boolean): void {
    const changed = idsOf(changedTouches);
    this.keepOnly(idsOf(touches).concat(changed));
    if (isLift && this.owner && changed.includes(this.owner.id)) this.ownerHasLifted = true;
  }

  /** Each frame, after the engine's touches. A button that holds a lost touch swallows the end of the next with its id. */
  settle(): void {
    if (this.ownerHasLifted) this.forget();
  }

  /** Takes the host's own list of fingers. A system gesture can swallow the end of one, and the engine never notices. */
  keepOnly(ids: readonly number[]): void {
    const { owner, runnerUp } = this;
    if (!owner || ids.includes(owner.id)) return;
    this.cancel(owner.id);
    if (runnerUp && ids.includes(runnerUp.id)) this.start(runnerUp);
  }

  private lift(id: number, kind: InputKind, at: Point): void {
    if (id === this.runnerUp?.id) this.runnerUp = null;
    if (id !== this.owner?.id) return;
    this.owner = this.runnerUp = null;
    this.listener?.(kind, at);
  }
}

export interface HostTouchEvent {
  readonly touches: ArrayLike<{ readonly identifier: number }>;
  readonly changedTouches: ArrayLike<{ readonly identifier: number }>;
}

function idsOf(touches: HostTouchEvent['touches']): number[] {
  return Array.from(touches, ({ identifier }) => identifier);
}
