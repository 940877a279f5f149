import { Random } from '../random';
import type { EscapeTuning } from './escape-tuning';

export interface Gate {
  /** How far the pod has flown when it is in the gap. */
  readonly atPx: number;
  readonly middleY: number;
  readonly gapPx: number;
}

export function hitboxPx({ podRadiusPx, hitboxShare }: EscapeTuning): number {
  return podRadiusPx * hitboxShare;
}

/** How far one tap lifts the pod. */
export function climbPx({ tapPxPerSecond, gravityPxPerSecond2 }: EscapeTuning): number {
  return (tapPxPerSecond * tapPxPerSecond) / (2 * gravityPxPerSecond2);
}

/** How far the pod can climb, or fall from rest, in the clear space between two walls. */
export function reachOf(tuning: EscapeTuning): { readonly upPx: number; readonly downPx: number } {
  const { gravityPxPerSecond2: gravity, terminalPxPerSecond: terminal } = tuning;
  const seconds = (tuning.gatePitchPx - 2 * (tuning.wallRadiusPx + hitboxPx(tuning))) / tuning.scrollPxPerSecond;
  const gainingSeconds = Math.min(seconds, terminal / gravity);
  return {
    upPx: seconds * (tuning.tapPxPerSecond - (gravity * tuning.fastestTapMs) / 2000),
    downPx: (gravity * gainingSeconds * gainingSeconds) / 2 + terminal * (seconds - gainingSeconds),
  };
}

/** One seed gives one wall. A tuning that cannot be fair is refused. */
export function layGates(seed: number, startY: number, tuning: EscapeTuning): Gate[] {
  const { narrowestGapPx, reachShare } = tuning;
  const neededPx = Math.ceil(climbPx(tuning) + 2 * hitboxPx(tuning));
  if (neededPx > narrowestGapPx)
    throw new RangeError(`Escape's narrowest gap is ${narrowestGapPx} px, and one tap needs ${neededPx}.`);
  const random = new Random(seed);
  const { upPx, downPx } = reachOf(tuning);
  let middleY = startY;
  return Array.from({ length: tuning.gates }, (_, place) => {
    const gapPx = Math.max(narrowestGapPx, tuning.widestGapPx - place * tuning.gapLossPx);
    const highest = Math.max(tuning.highestGapY + gapPx / 2, middleY - reachShare * upPx);
    const lowest = Math.min(tuning.lowestGapY - gapPx / 2, middleY + reachShare * downPx);
    // Falling reaches further than climbing, so an even draw would sink to the ground and stay there.
    const share = random.fraction();
    if (place > 0) middleY = highest + (lowest - highest) * share * Math.sqrt(share);
    return { atPx: tuning.firstGatePx + place * tuning.gatePitchPx, middleY, gapPx };
  });
}
