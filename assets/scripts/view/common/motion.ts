// What moves in the field is a function of game time, so that a pause or a slow replay needs no work.

export function progress(seconds: number, durationSeconds: number): number {
  return seconds >= durationSeconds ? 1 : seconds > 0 ? seconds / durationSeconds : 0;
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
