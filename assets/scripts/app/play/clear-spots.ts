// Keeps words and gauges off the targets and off each other.
import { clamp, FIELD_WIDTH_PX } from '../../core/field';
import type { Point } from '../../core/field';
import type { SkyBody } from '../../core/meteors/meteor';
import type { Run } from '../../core/run';

/** In field pixels. The point is its centre. */
export interface Patch extends Point {
  readonly halfWidthPx: number;
  readonly halfHeightPx: number;
}

/** Words stay between the HUD and the turret's row, and this far from the sides. */
export const WORD_AREA = { topY: 230, bottomY: 1170, marginPx: 12 } as const;
/** What a target is drawn with reaches this far. A boss's shields reach further, but can be seen through. */
const DRAWN_RADII = 1.25;
const STEP_PX = 36;
const FADING_PX = 60;
const FAINTEST = 0.25;

/** Where else a patch may go, nearest first. A move down or up is preferred, since it keeps to its side of a beam. */
const MOVES: readonly Point[] = Array.from({ length: 21 * 31 }, (_, place) => ({
  x: STEP_PX * ((place % 21) - 10),
  y: STEP_PX * (Math.floor(place / 21) - 15),
})).sort((a, b) => 2 * (a.x * a.x - b.x * b.x) + a.y * a.y - b.y * b.y || a.y - b.y || a.x - b.x);

export function overlap(a: Patch, b: Patch): boolean {
  return Math.abs(a.x - b.x) < a.halfWidthPx + b.halfWidthPx && Math.abs(a.y - b.y) < a.halfHeightPx + b.halfHeightPx;
}

/** What each target covers now and in the next `seconds`. */
export function patchesOfTargets(run: Run, seconds: number): Patch[] {
  const fallPx = seconds * run.sky.fall.speedAt(run.step);
  const patchOf = ({ x, y, radiusPx }: SkyBody, sweptPx: number): Patch => ({
    x,
    y: y + sweptPx / 2,
    halfWidthPx: DRAWN_RADII * radiusPx,
    halfHeightPx: DRAWN_RADII * radiusPx + sweptPx / 2,
  });
  const patches = run.meteors.map((meteor) => patchOf(meteor, fallPx * (meteor.speed ?? 1)));
  const boss = run.fight?.boss;
  return boss ? patches.concat(patchOf(boss, fallPx / 2)) : patches;
}

/** The nearest place to the wanted one that is in the word area and overlaps nothing taken, if there is any. */
export function clearSpot(wanted: Patch, taken: readonly Patch[]): Patch | undefined {
  const { halfWidthPx, halfHeightPx } = wanted;
  const sidePx = Math.min(halfWidthPx + WORD_AREA.marginPx, FIELD_WIDTH_PX / 2);
  for (const move of MOVES) {
    const x = clamp(wanted.x + move.x, sidePx, FIELD_WIDTH_PX - sidePx);
    const y = clamp(wanted.y + move.y, WORD_AREA.topY + halfHeightPx, WORD_AREA.bottomY - halfHeightPx);
    const spot = { x, y, halfWidthPx, halfHeightPx };
    if (!taken.some((other) => overlap(spot, other))) return spot;
  }
  return undefined;
}

/** For what cannot move: 1 in the open, falling as a target comes near, so that the target shows through it. */
export function opacityOver(patch: Patch, { meteors, fight }: Run): number {
  let nearestPx = fight?.boss ? gapPx(patch, fight.boss) : Infinity;
  for (const meteor of meteors) nearestPx = Math.min(nearestPx, gapPx(patch, meteor));
  return FAINTEST + (1 - FAINTEST) * clamp(nearestPx / FADING_PX, 0, 1);
}

function gapPx(patch: Patch, { x, y, radiusPx }: SkyBody): number {
  return Math.max(Math.abs(x - patch.x) - patch.halfWidthPx, Math.abs(y - patch.y) - patch.halfHeightPx) - radiusPx;
}

/** About how wide the game's fonts set a text: a Chinese character is square, and any other is narrower. */
export function textWidthPx(text: string, fontPx: number): number {
  return fontPx * (text.length - 0.36 * text.replace(/[\u2e80-\uffff]/g, '').length);
}
