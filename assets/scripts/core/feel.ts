/** Pauses around the rules. None of them can change a result. */
export const FEEL = {
  /** Stepping stops this long for each kill past the first in one shot. */
  freezeMsPerKill: 45,
  longestFreezeMs: 140,
  bossFreezeMs: 400,
  /** The result screen ignores its buttons this long, so that a last desperate tap cannot skip it. */
  againLockMs: 600,
} as const;
