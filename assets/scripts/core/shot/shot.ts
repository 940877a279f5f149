import type { Point } from '../field';
import { isBoss } from '../kinds';
import type { Spawn, SkyBody } from '../meteors/meteor';
import type { Outcome, StrikeEffect } from '../meteors/meteor-kind';
import type { Blast, Ray } from '../meteors/shot-effects';
import type { Tier } from '../tuning-types';

/** One hit on one target: where it was, and the health and shields that it was left with. */
export interface Strike extends Point, Omit<Outcome, 'effects'> {
  readonly targetId: number;
  readonly size: SkyBody['size'];
  readonly radiusPx: number;
  /** Which of the shot's beams made the hit, or set off the blast that did. */
  readonly beam: number;
  readonly points: number;
}

export interface TracedBeam extends Ray {
  readonly origin: Point;
  /** 0 if it leaves a turret, and otherwise one more than the beam that led to it. */
  readonly depth: number;
  /** How far from its origin a target stops it. Infinity if none does. */
  readonly reachPx: number;
}

export interface Shot {
  readonly tier: Tier;
  /** Of the first beam. */
  readonly direction: Point;
  /** Turret by turret, each one's main beam first. Those that began elsewhere follow. */
  readonly beams: readonly TracedBeam[];
  /** In the order in which they happened. A target can be hit more than once, and destroyed only once. */
  readonly strikes: readonly Strike[];
  readonly blasts: readonly Blast[];
  readonly spawns: readonly Spawn[];
  readonly kills: number;
  readonly points: number;
  /** How many misses it costs. */
  readonly misses: number;
  /** It destroyed a part of a boss, but not the last. */
  readonly bossLivesOn?: boolean;
}

/** What a shot that touches nothing does. */
export const NO_DAMAGE = { strikes: [], blasts: [], spawns: [], kills: 0, points: 0, misses: 0 } as const;

/** Each turret has one: the first that leaves it. */
export function isMainBeam(beam: TracedBeam, { beams }: Shot): boolean {
  const { x, y } = beam.origin;
  return beam === beams.find(({ origin, depth }) => depth === 0 && origin.x === x && origin.y === y);
}

export function isKill({ effect }: Strike): boolean {
  return effect === 'kill';
}

export function destroys({ strikes }: Shot, { id }: SkyBody): boolean {
  return strikes.some((strike) => isKill(strike) && strike.targetId === id);
}

/** What the shot last did to a boss, if it hit one. */
export function bossEffect({ strikes, bossLivesOn }: Shot): StrikeEffect | undefined {
  const effect = strikes.filter(({ size }) => isBoss(size)).pop()?.effect;
  return effect === 'kill' && bossLivesOn ? 'chip' : effect;
}
