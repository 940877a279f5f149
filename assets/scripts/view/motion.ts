// Curves for animating by time. Each takes progress from 0 to 1.

export function progress(seconds: number, durationSeconds: number): number {
  return seconds >= durationSeconds ? 1 : seconds > 0 ? seconds / durationSeconds : 0;
}

export function easeOut(t: number): number {
  return 1 - (1 - t) * (1 - t) * (1 - t);
}

/** Overshoots and settles. */
export function springOut(t: number): number {
  const back = t - 1;
  return 1 + back * back * (3.2 * back + 2.2);
}

/** 1 at the moment itself, easing to 0 over the duration. */
export function afterglow(ageSeconds: number, durationSeconds: number): number {
  const left = 1 - progress(ageSeconds, durationSeconds);
  return left * left;
}

/** Between 0 and 1, `hz` times a second. */
export function pulse(seconds: number, hz: number): number {
  return 0.5 + 0.5 * Math.sin(2 * Math.PI * hz * seconds);
}
