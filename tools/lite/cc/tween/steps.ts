// The parts that a tween is put together from.
import { lerp } from '../math/scalars';
import { easing } from './easing';
import type { Curve, TweenEasing } from './easing';

/** Brings a step that has begun to this time, which never goes back. */
export type Seek = (seconds: number) => void;

export interface Step {
  readonly seconds: number;
  /** Each time that its turn comes. */
  begin(target: object): Seek;
}

export interface ITweenOption<T = object> {
  readonly easing?: TweenEasing | Curve;
  readonly progress?: (start: number, end: number, current: number, share: number) => number;
  readonly onStart?: (target: T) => void;
  readonly onUpdate?: (target: T, share: number) => void;
  readonly onComplete?: (target: T) => void;
}

type Numbers = Record<string, number>;

/** Calls `show` with its progress, which ends on exactly 1. */
export function timed(seconds: number, begin: (target: object) => (share: number) => void): Step {
  return {
    seconds,
    begin(target) {
      const show = begin(target);
      return (now) => show(now < seconds ? now / seconds : 1);
    },
  };
}

export function instant(act: (target: object) => unknown): Step {
  return timed(0, (target) => () => act(target));
}

/** Moves numbers, or the numbers inside vectors, colours and sizes. */
export function change(seconds: number, goals: object, isRelative: boolean, options: ITweenOption): Step {
  const curve = typeof options.easing === 'function' ? options.easing : easing[options.easing ?? 'linear'];
  const numberFrom = (start: number, goal: number): Curve => {
    const end = isRelative ? start + goal : goal;
    let current = start;
    return (share) => (current = options.progress?.(start, end, current, share) ?? lerp(start, end, share));
  };
  const valueFrom = (start: number | Numbers, goal: number | Numbers): ((share: number) => unknown) => {
    if (typeof start === 'number') return numberFrom(start, goal as number);
    const current = Object.assign(new (start.constructor as new () => Numbers)(), start);
    const parts = Object.entries(goal as Numbers).map(
      ([key, part]) => [key, numberFrom(start[key] ?? 0, part)] as const,
    );
    return (share) => {
      for (const [key, at] of parts) current[key] = at(share);
      return current;
    };
  };
  return timed(seconds, (target) => {
    const fields = target as Record<string, number | Numbers>;
    const values = Object.entries(goals as typeof fields).map(([name, goal]) => ({
      name,
      at: valueFrom(fields[name] ?? 0, goal),
    }));
    options.onStart?.(target);
    return (share) => {
      for (const { name, at } of values) Object.assign(target, { [name]: at(curve(share)) });
      options.onUpdate?.(target, share);
      if (share === 1) options.onComplete?.(target);
    };
  });
}

export function sequence(steps: readonly Step[]): Step {
  const seconds = steps.reduce((sum, step) => sum + step.seconds, 0);
  return {
    seconds,
    begin(target) {
      let [place, fromSeconds] = [0, 0];
      let seek: Seek | null = null;
      return (now) => {
        for (let step = steps[place]; step; step = steps[++place]) {
          seek ??= step.begin(target);
          // The sum of the steps' lengths can round to a little more than the whole.
          const isOver = now >= seconds || now - fromSeconds >= step.seconds;
          seek(isOver ? step.seconds : now - fromSeconds);
          if (!isOver) return;
          [seek, fromSeconds] = [null, fromSeconds + step.seconds];
        }
      };
    },
  };
}

/** As in the engine, the frame in which a round ends shows little of the next, and an endless tween drops that time. */
export function repeated(step: Step, times: number): Step {
  const isEndless = times === Infinity;
  if (isEndless && step.seconds === 0) throw new Error('A tween that takes no time cannot repeat forever.');
  const seconds = times * step.seconds;
  return {
    seconds,
    begin(target) {
      let [rounds, fromSeconds] = [0, 0];
      let seek: Seek | null = null;
      return (now) => {
        for (const before = rounds; rounds < times; rounds++) {
          seek ??= step.begin(target);
          if (now < seconds && now - fromSeconds < step.seconds)
            return seek((now - fromSeconds) / (rounds === before ? 1 : times));
          seek(step.seconds);
          [seek, fromSeconds] = [null, isEndless ? now : fromSeconds + step.seconds];
        }
      };
    },
  };
}

export function together(steps: readonly Step[]): Step {
  return {
    seconds: Math.max(0, ...steps.map(({ seconds }) => seconds)),
    begin(target) {
      let unfinished = steps.map((step) => ({ seconds: step.seconds, seek: step.begin(target) }));
      return (now) => {
        for (const { seek } of unfinished) seek(now);
        unfinished = unfinished.filter(({ seconds }) => now < seconds);
      };
    },
  };
}

/** For a tween inside another, which keeps a target of its own. */
export function aimedAt(step: Step, own: object | null): Step {
  return { seconds: step.seconds, begin: (target) => step.begin(own ?? target) };
}
