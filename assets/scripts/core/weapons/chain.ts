import { directionTo, distanceBetween, nearestFirst } from '../geometry';
import { behaviourOf } from '../kinds';
import type { TierName } from '../tuning-types';
import { straightRay } from './weapon';
import type { Weapon } from './weapon';

/**
 * Its beam never pierces, and lightning jumps on from what it hits. Only its top tier's lightning destroys an L, so
 * that tier takes about as long as the laser's L, which the fairness guard allows for a convoy. Any sooner, and it
 * would outscore every other weapon.
 */
export const CHAIN: Weapon<TierName | 'reachPx' | 'powerShare' | 'boltHalfWidthPx'> = {
  name: 'chain',
  unlockPoints: Infinity,
  unlockLevelId: 30,
  tiers: ({ tiers: [s, m, l, xl] }) => [
    s,
    { ...m, halfWidthPx: 10 },
    { ...l, holdMs: 0.875 * l.holdMs, halfWidthPx: 14 },
    { ...xl, holdMs: 1.05 * l.holdMs, power: 11, halfWidthPx: 20 },
  ],
  // By each tier's name, how many times its lightning jumps.
  numbers: { S: 0, M: 1, L: 3, XL: 5, reachPx: 240, powerShare: 0.5, boltHalfWidthPx: 6 },
  rays: (tier, aim) => [{ ...straightRay(tier, aim), stopsAtFirst: true }],
  afterHit({ target, tier, ray }, others) {
    const { reachPx, powerShare, boltHalfWidthPx: halfWidthPx } = this.numbers;
    const jumps = ray.jump ?? 0;
    if (!ray || jumps >= this.numbers[tier.name]) return [];
    const inReach = others.filter(
      (other) => distanceBetween(other, target) <= reachPx && behaviourOf(other.size).role !== 'obstacle',
    );
    const [next] = nearestFirst(inReach, target);
    if (!next) return [];
    const power = jumps > 0 ? ray.power : Math.ceil(ray.power * powerShare);
    const bolt = { direction: directionTo(next, target), power, halfWidthPx, targetId: next.id };
    return [{ kind: 'beam', ray: { ...bolt, stopsAtFirst: true, jump: jumps + 1 } }];
  },
};
