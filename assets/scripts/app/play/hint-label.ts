import { forecast } from '../../core/bots/forecast';
import { stepsIn } from '../../core/clock';
import { FIELD_WIDTH_PX } from '../../core/field';
import type { Point } from '../../core/field';
import { distanceBetween } from '../../core/geometry';
import type { Run } from '../../core/run';
import type { HintCue } from '../progress/level-hint';
import { clearSpot, overlap, patchesOfTargets } from './clear-spots';
import type { Patch } from './clear-spots';

/** Above the spot, where the player's own hand does not hide it. */
const ABOVE_SPOT_PX = 110;
const RESTART_PLACE: Point = { x: FIELD_WIDTH_PX / 2, y: 800 };
const CHARGE_BAR: Patch = { x: FIELD_WIDTH_PX / 2, y: 990, halfWidthPx: 190, halfHeightPx: 50 };
/** The spot and the hand that is drawn on it. */
const FINGER = { halfWidthPx: 70, halfHeightPx: 75, belowPx: 22 };
/** A place is chosen to stay clear for the longest of these that it can, so that the label seldom moves. */
const CLEAR_FOR_MS = [2800, 1200, 400];
const LEAVE_BEFORE_MS = 50;
/** A spot that has moved further than this takes the label with it. */
const NEAR_PX = 200;

type Size = Pick<Patch, 'halfWidthPx' | 'halfHeightPx'>;

/** Finds the hint's words a place near its spot where they cover no meteor, and keeps them there while it can. */
export class HintLabel {
  private kept: { readonly patch: Patch; readonly wanted: Point } | null = null;

  /** Undefined if the field has no room. */
  placeFor(cue: HintCue, size: Size, run: Run): Patch | undefined {
    const { kept } = this;
    const spot = cue.advice === 'restart' ? null : cue.point;
    const wanted = spot ? { x: spot.x, y: spot.y - ABOVE_SPOT_PX } : RESTART_PLACE;
    const fixed = spot ? [CHARGE_BAR, { ...FINGER, x: spot.x, y: spot.y + FINGER.belowPx }] : [CHARGE_BAR];
    const takenFor = (ms: number): Patch[] => sweptPatches(run, ms).concat(fixed);
    const isSame = kept?.patch.halfWidthPx === size.halfWidthPx && distanceBetween(kept.wanted, wanted) < NEAR_PX;
    if (isSame && !takenFor(LEAVE_BEFORE_MS).some((other) => overlap(kept.patch, other))) return kept.patch;
    let patch: Patch | undefined;
    for (const ms of CLEAR_FOR_MS) patch ??= clearSpot({ ...wanted, ...size }, takenFor(ms));
    this.kept = patch ? { patch, wanted } : null;
    return patch;
  }
}

/** A level's meteors also sway and circle, so each patch is stretched to where its meteor is going. */
function sweptPatches(run: Run, ms: number): Patch[] {
  const later = forecast(run.meteors, run.step + stepsIn(ms), run.sky.fall, run.tuning);
  return patchesOfTargets(run, 0).map((now, place) => {
    const { x, y } = later[place] ?? now;
    return {
      x: (now.x + x) / 2,
      y: (now.y + y) / 2,
      halfWidthPx: now.halfWidthPx + Math.abs(x - now.x) / 2,
      halfHeightPx: now.halfHeightPx + Math.abs(y - now.y) / 2,
    };
  });
}
