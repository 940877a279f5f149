export interface EscapeTuning {
  readonly gates: number;
  /** A flight earns a star at each of these gates. */
  readonly starGates: readonly number[];
  readonly podRadiusPx: number;
  /** The share of the drawn radius that can be hit. */
  readonly hitboxShare: number;
  /** A tap sets the pod's speed to this, upward. */
  readonly tapPxPerSecond: number;
  readonly gravityPxPerSecond2: number;
  readonly terminalPxPerSecond: number;
  readonly scrollPxPerSecond: number;
  readonly firstGatePx: number;
  readonly gatePitchPx: number;
  /** A wall is a column of this half-width with round ends. */
  readonly wallRadiusPx: number;
  readonly widestGapPx: number;
  readonly narrowestGapPx: number;
  /** The ramp: each gap is this much narrower than the last. */
  readonly gapLossPx: number;
  /** A gap lies within this share of what the pod can reach from the last, tapping at most this often. */
  readonly reachShare: number;
  readonly fastestTapMs: number;
  /** Gaps keep below the HUD and above the ground. The ceiling stops the pod, and the ground destroys it. */
  readonly highestGapY: number;
  readonly lowestGapY: number;
  readonly ceilingY: number;
  readonly groundY: number;
}

export const ESCAPE_TUNING: EscapeTuning = {
  gates: 100,
  starGates: [10, 40, 100],
  podRadiusPx: 36,
  hitboxShare: 0.75,
  tapPxPerSecond: 640,
  gravityPxPerSecond2: 2100,
  terminalPxPerSecond: 900,
  scrollPxPerSecond: 250,
  firstGatePx: 620,
  gatePitchPx: 400,
  wallRadiusPx: 46,
  widestGapPx: 330,
  narrowestGapPx: 215,
  gapLossPx: 2,
  reachShare: 0.55,
  fastestTapMs: 200,
  highestGapY: 260,
  lowestGapY: 1040,
  ceilingY: 60,
  groundY: 1150,
};
