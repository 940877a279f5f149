// Where a shot's turret and meteors stand on the card.
import { clamp, TURRET } from '../../core/field';
import type { Point } from '../../core/field';
import { distanceAcross, distanceAlong } from '../../core/geometry';
import type { Shot, Strike, TracedBeam } from '../../core/shot/shot';
import { MUZZLE_PX } from '../weapons/weapon-look';
import { offset } from './shapes';

/** The part of the card that the shot must fit in. */
export const STAGE = { left: 540, right: 975, top: 30 };
export const TURRET_Y = 715;
export const TURRET_SCALE = 1.05;

const LARGEST_SCALE = 1.9;
const LARGEST_RADIUS = 160;
const UPRIGHT_RADIANS = 0.08;
const WIDEST_GAP_PX = 20;

export interface StagedStrike {
  readonly strike: Strike;
  readonly centre: Point;
  readonly radius: number;
}

export interface StagedShot {
  readonly turret: Point;
  readonly scale: number;
  readonly strikes: readonly StagedStrike[];
}

/** Those that leave the first turret. */
export function drawnBeams(beams: readonly TracedBeam[]): TracedBeam[] {
  return beams.filter(({ origin, depth }) => depth === 0 && origin.x === beams[0]?.origin.x);
}

/** A shot that went beyond its first beam, by blasts, prisms or lightning, is shown whole and only made smaller. */
export function stageSpread({ strikes }: Shot): StagedShot {
  const turret = { x: (STAGE.left + STAGE.right) / 2, y: TURRET_Y };
  const once = strikes.filter(
    (own, place) => !strikes.slice(place + 1).some(({ targetId }) => targetId === own.targetId),
  );
  const edge = (axis: 'x' | 'y', way: number): number =>
    way * Math.max(...once.map((strike) => way * strike[axis] + strike.radiusPx));
  const [left, right, top, bottom] = [edge('x', -1), edge('x', 1), edge('y', -1), edge('y', 1)];
  const roomPx = TURRET_Y - MUZZLE_PX * TURRET_SCALE - STAGE.top - 2 * WIDEST_GAP_PX;
  const scale = Math.min(LARGEST_SCALE, (STAGE.right - STAGE.left) / (right - left), roomPx / (bottom - top));
  const staged = once.map((strike) => ({
    strike,
    radius: strike.radiusPx * scale,
    centre: {
      x: turret.x + (strike.x - (left + right) / 2) * scale,
      y: STAGE.top + roomPx / 2 + (strike.y - (top + bottom) / 2) * scale,
    },
  }));
  return { turret, scale, strikes: staged };
}

/**
 * Fits a shot to the card. Its angle, and the meteors' sizes, order and sides of the beam are the real ones;
 * only empty stretches of the beam are cut short, so that the meteors can be drawn large.
 */
export function stageShot({ direction, beams, ...shot }: Shot): StagedShot {
  // The card has one turret, so what other beams hit is set along the first.
  const beamOf = ({ beam }: Strike): TracedBeam | undefined => drawnBeams(beams)[beam] ?? beams[0];
  const directionOf = (strike: Strike): Point => beamOf(strike)?.direction ?? direction;
  const alongOf = (strike: Strike): number => distanceAlong(directionOf(strike), strike, beamOf(strike)?.origin);
  const strikes = shot.strikes.slice().sort((a, b) => alongOf(a) - alongOf(b) || a.targetId - b.targetId);
  const halfWidth = (STAGE.right - STAGE.left) / 2;
  const turret = { x: STAGE.left + halfWidth - clamp(direction.x * 1.7, -1, 1) * (halfWidth - 50), y: TURRET_Y };
  const toSide = ((direction.x < 0 ? STAGE.left : STAGE.right) - turret.x) / direction.x;
  const reach = Math.min(Math.abs(toSide), (STAGE.top - turret.y) / direction.y);
  const lead = MUZZLE_PX * TURRET_SCALE + 10;

  let cutPx = 0;
  let edgePx = 0;
  const places = strikes.map((strike, place) => {
    const along = alongOf(strike);
    const gapPx = along - strike.radiusPx - cutPx - edgePx;
    cutPx += place === 0 ? gapPx : Math.max(0, gapPx - WIDEST_GAP_PX);
    edgePx = Math.max(edgePx, along - cutPx + strike.radiusPx);
    return along - cutPx;
  });
  const scale = Math.min(
    LARGEST_SCALE,
    LARGEST_RADIUS / strikes.reduce((most, { radiusPx }) => Math.max(most, radiusPx), 1),
    (reach - lead) / (edgePx + 40),
  );
  const start = lead + (reach - lead - edgePx * scale) / 2;
  const staged = strikes.map((strike, place) => {
    const radius = strike.radiusPx * scale;
    const along = start + (places[place] ?? 0) * scale;
    const acrossPx = distanceAcross(directionOf(strike), strike, beamOf(strike)?.origin);
    const { x, y } = offset(turret, directionOf(strike), along, acrossPx * scale);
    return { strike, radius, centre: { x: clamp(x, STAGE.left, STAGE.right - radius), y: clamp(y, radius, TURRET_Y) } };
  });
  return { turret, scale, strikes: staged };
}

/** The same shot, turned to point nearly upward. A boss is mostly finished low and to one side, where the card has no room. */
export function upright(shot: Shot): Shot {
  const up = { x: Math.sign(shot.direction.x) * Math.sin(UPRIGHT_RADIANS), y: -Math.cos(UPRIGHT_RADIANS) };
  const turned = (at: Point, origin: Point): Point =>
    offset(origin, up, distanceAlong(shot.direction, at, origin), distanceAcross(shot.direction, at, origin));
  return {
    ...shot,
    direction: up,
    beams: shot.beams.map((beam) => ({ ...beam, direction: turned(beam.direction, { x: 0, y: 0 }) })),
    strikes: shot.strikes.map((strike) => ({ ...strike, ...turned(strike, shot.beams[0]?.origin ?? TURRET) })),
  };
}
