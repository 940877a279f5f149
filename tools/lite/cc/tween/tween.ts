import { Node } from '../scene/node';
import { playing, stopTweens } from './running';
import type { Playing } from './running';
import { aimedAt, change, instant, repeated, sequence, timed, together } from './steps';
import type { ITweenOption, Step } from './steps';

/** A chain of changes to one target. */
export class Tween<T extends object = object> {
  private steps: Step[] = [];
  private ownTag = -1;
  private run: Playing | null = null;

  constructor(private subject: T | null = null) {}

  static stopAll(): void {
    stopTweens(() => true);
  }

  static stopAllByTarget(target?: object): void {
    stopTweens((tween) => tween.target === target);
  }

  static stopAllByTag(tag: number, target?: object): void {
    stopTweens((tween) => tween.tag === tag && tween.target === (target ?? tween.target));
  }

  get running(): boolean {
    return this.run !== null && playing.has(this.run);
  }

  to(seconds: number, goals: Partial<T>, options: ITweenOption<T> = {}): this {
    return this.add(change(seconds, goals, false, options as ITweenOption));
  }

  by(seconds: number, amounts: Partial<T>, options: ITweenOption<T> = {}): this {
    return this.add(change(seconds, amounts, true, options as ITweenOption));
  }

  update(seconds: number, show: (target: T, share: number) => void): this {
    return this.add(timed(seconds, (target) => (share) => show(target as T, share)));
  }

  delay(seconds: number): this {
    return this.update(seconds, () => undefined);
  }

  call(callback: (target: T) => unknown): this {
    return this.add(instant((target) => callback(target as T)));
  }

  set(values: Partial<T>): this {
    return this.call((target) => Object.assign(target, values));
  }

  removeSelf(): this {
    return this.call((target) => target instanceof Node && target.removeFromParent());
  }

  destroySelf(): this {
    return this.call((target) => target instanceof Node && target.destroy());
  }

  then<U extends object>(other: Tween<U>): this {
    return this.add(other.whole());
  }

  sequence<U extends object>(...others: Tween<U>[]): this {
    return this.add(sequence(others.map((other) => other.whole())));
  }

  parallel<U extends object>(...others: Tween<U>[]): this {
    return this.add(together(others.map((other) => other.whole())));
  }

  /** Makes one step of all so far, for `repeat` to take. */
  union(): this {
    this.steps = [sequence(this.steps)];
    return this;
  }

  /** Repeats `other`, or else the last step. */
  repeat<U extends object>(times: number, other?: Tween<U>): this {
    const step = other ? sequence(other.steps) : this.steps.pop();
    return step ? this.add(repeated(step, times)) : this;
  }

  repeatForever<U extends object>(other?: Tween<U>): this {
    return this.repeat(Infinity, other);
  }

  tag(tag: number): this {
    this.ownTag = tag;
    return this;
  }

  target(target: T): this {
    this.subject = target;
    return this;
  }

  clone(target: T | null = this.subject): Tween<T> {
    return new Tween(target).add(sequence(this.steps.slice()));
  }

  start(): this {
    const { subject: target, ownTag: tag } = this;
    if (!target) throw new Error('A tween needs a target before it starts.');
    const whole = sequence(this.steps.slice());
    const followsNode = target instanceof Node && target.activeInHierarchy;
    const seek = whole.begin(target);
    this.stop();
    this.run = { target, tag, seconds: whole.seconds, seek, isPaused: false, elapsedSeconds: null, followsNode };
    playing.add(this.run);
    return this;
  }

  stop(): this {
    stopTweens((tween) => tween === this.run);
    return this;
  }

  pause(): this {
    if (this.run) this.run.isPaused = true;
    return this;
  }

  resume(): this {
    if (this.run) this.run.isPaused = false;
    return this;
  }

  private add(step: Step): this {
    this.steps.push(step);
    return this;
  }

  private whole(): Step {
    return aimedAt(sequence(this.steps.slice()), this.subject);
  }
}

export function tween<T extends object = Node>(target?: T): Tween<T> {
  return new Tween(target);
}
