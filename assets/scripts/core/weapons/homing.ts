import { directionTo } from '../geometry';
import { straightRay } from './weapon';
import type { Weapon } from './weapon';

/** A narrow beam that snaps to the target nearest the aim, if one is within 12° of it. */
export const HOMING: Weapon<'snapCosine'> = {
  name: 'homing',
  unlockPoints: 30_000,
  tiers: ({ tiers: [s, m, l, xl] }) => [
    { ...s, halfWidthPx: 4 },
    { ...m, holdMs: 0.95 * m.holdMs, halfWidthPx: 6 },
    { ...l, halfWidthPx: 10 },
    { ...xl, holdMs: 1.02 * xl.holdMs, power: 11, halfWidthPx: 18 },
  ],
  // Of 12°, written out because engines compute it differently.
  numbers: { snapCosine: 0.9781476007338057 },
  rays(tier, aim, targets, turret) {
    let best = { direction: aim, cosine: this.numbers.snapCosine };
    for (const target of targets) {
      const direction = directionTo(target, turret);
      const cosine = direction.x * aim.x + direction.y * aim.y;
      if (cosine > best.cosine) best = { direction, cosine };
    }
    return [straightRay(tier, best.direction)];
  },
};
