import { lengthOf, TURRET } from './field';
import type { Point } from './field';
import type { Target } from './meteor';
import type { Tier, Tuning } from './tuning';
import { LASER } from './weapons/laser';
import type { Ray, Weapon } from './weapons/weapon';

/** `shrug` and `strip` are a shield's: it held, or it lost a layer. */
export type StrikeEffect = 'kill' | 'chip' | 'shrug' | 'strip';

/** One target as a beam found it. */
export interface Strike extends Point {
  readonly targetId: number;
  readonly size: Target['size'];
  readonly radiusPx: number;
  /** Which of the shot's beams it was. */
  readonly beam: number;
  readonly effect: StrikeEffect;
  readonly points: number;
}

export interface TracedBeam extends Ray {
  /** How far from the turret a target stops it. Infinity if none does. */
  readonly reachPx: number;
}

export interface Shot {
  readonly tier: Tier;
  /** Of the main beam. */
  readonly direction: Point;
  /** The main one first. */
  readonly beams: readonly TracedBeam[];
  /** Beam by beam, and nearest first on each. */
  readonly strikes: readonly Strike[];
  readonly kills: number;
  readonly points: number;
}

/** The unit vector toward a touch. One at or below the turret aims just above the horizon. */
export function aimDirection(touch: Point, tuning: Tuning): Point {
  const dx = touch.x - TURRET.x;
  const rise = Math.max(TURRET.y - touch.y, Math.abs(dx) * tuning.flattestSlope, 1);
  const length = lengthOf(dx, rise);
  return { x: dx / length, y: -rise / length };
}

/** A beam that ends at a point, whatever is in its way. */
export function beamTo(point: Point, tier: Tier, tuning: Tuning): TracedBeam {
  const reachPx = lengthOf(point.x - TURRET.x, point.y - TURRET.y);
  return { ...tier, direction: aimDirection(point, tuning), reachPx };
}

/** How far along a beam a point lies; negative behind the turret. */
export function distanceAlong(direction: Point, point: Point): number {
  return (point.x - TURRET.x) * direction.x + (point.y - TURRET.y) * direction.y;
}

/** How far to the beam's right a point lies; negative on its left. */
export function distanceAcross(direction: Point, point: Point): number {
  return (point.y - TURRET.y) * direction.x - (point.x - TURRET.x) * direction.y;
}

/** Under the shipped formula spare power multiplies the points, which is the reason to charge past what a meteor needs. */
export function killPoints({ size, maxHealth }: Target, power: number, tuning: Tuning): number {
  if (size === 'boss') return tuning.boss.points;
  const plain = maxHealth * tuning.pointsPerHealth;
  return tuning.scoring === 'efficiency' ? Math.round((2 * plain) / power) : plain * Math.max(1, power - maxHealth + 1);
}

function effectOn({ shields = 0, health }: Target, power: number, tuning: Tuning): StrikeEffect {
  if (shields > 0) return power >= tuning.piercePower ? 'strip' : 'shrug';
  return health <= power ? 'kill' : 'chip';
}

/** Nearest first. */
function targetsOn({ direction, halfWidthPx }: Ray, targets: readonly Target[], tuning: Tuning): Target[] {
  return (
    targets
      .filter(
        (target) =>
          distanceAlong(direction, target) > 0 &&
          Math.abs(distanceAcross(direction, target)) <= tuning.grazeRadii * target.radiusPx + halfWidthPx,
      )
      // The id settles ties, because older JavaScript engines do not sort stably.
      .sort((a, b) => distanceAlong(direction, a) - distanceAlong(direction, b) || a.id - b.id)
  );
}

/** What a shot would do to these targets. It changes nothing, so the aim guide and the bots ask it too. */
export function traceShot(
  targets: readonly Target[],
  aim: Point,
  tier: Tier,
  tuning: Tuning,
  weapon: Weapon = LASER,
): Shot {
  const rays = weapon.rays(tier, aim, targets);
  const strikes: Strike[] = [];
  const beams = rays.map((ray, beam): TracedBeam => {
    const { direction, power, halfWidthPx } = ray;
    let reachPx = Infinity;
    for (const target of targetsOn(ray, targets, tuning)) {
      const { id: targetId, size, radiusPx, x, y } = target;
      // A target takes one beam of a shot; the others pass it.
      if (strikes.some((strike) => strike.targetId === targetId)) continue;
      const effect = effectOn(target, power, tuning);
      const points = effect === 'kill' ? killPoints(target, power, tuning) : 0;
      strikes.push({ targetId, size, radiusPx, x, y, beam, effect, points });
      if (power >= tuning.piercePower) continue;
      reachPx = distanceAlong(direction, target);
      break;
    }
    return { direction, power, halfWidthPx, reachPx };
  });
  const kills = strikes.filter(isKill).length;
  const points = strikes.reduce((sum, strike) => sum + strike.points, 0);
  return { tier, direction: rays[0].direction, beams, strikes, kills, points };
}

export function isKill({ effect }: Strike): boolean {
  return effect === 'kill';
}

export function destroys({ strikes }: Shot, { id }: Target): boolean {
  return strikes.some((strike) => isKill(strike) && strike.targetId === id);
}

/** What the shot did to a boss, if it hit one. */
export function bossEffect({ strikes }: Shot): StrikeEffect | undefined {
  return strikes.find(({ size }) => size === 'boss')?.effect;
}

export interface Hit {
  readonly kills: number;
  readonly points: number;
}

export const NO_HIT: Hit = { kills: 0, points: 0 };

/** BEST HIT is the most kills by one shot; points break a tie. */
export function isBetterHit(hit: Hit, than: Hit): boolean {
  return hit.kills > than.kills || (hit.kills === than.kills && hit.points > than.points);
}
