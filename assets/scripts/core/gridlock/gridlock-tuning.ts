export const GRIDLOCK_TUNING = {
  hearts: 3,
  /** For a win with no mistake. Each of the first two mistakes costs one. */
  stars: 3,
  /** A blocked meteor stays red this long and ignores touches, so that a double tap costs one heart. */
  redMs: 600,
  mostColumns: 7,
  mostRows: 9,
  /** The part of the field that a grid may fill, above the turret. */
  board: { middleY: 660, widthPx: 644, heightPx: 810, widestPitchPx: 156 },
} as const;
