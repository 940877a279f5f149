import type { Ray } from '../meteors/shot-effects';
import type { TierName } from '../tuning-types';
import { straightRay } from './weapon';
import type { Weapon } from './weapon';

/** A weaker beam on each side of the main one. It pays for them with a narrower main beam and a slow top tier. */
export const SCATTER: Weapon<TierName | 'fanCosine' | 'fanSine' | 'sideHalfWidthPx'> = {
  name: 'scatter',
  unlockPoints: 10_000,
  tiers: ({ tiers: [s, m, l, xl] }) => [
    { ...s, halfWidthPx: 5 },
    { ...m, halfWidthPx: 8 },
    { ...l, halfWidthPx: 13 },
    { ...xl, holdMs: 1.2 * xl.holdMs, halfWidthPx: 24 },
  ],
  numbers: {
    // A side beam's power at each tier. All are below the power that pierces.
    S: 1,
    M: 1,
    L: 1,
    XL: 2,
    sideHalfWidthPx: 4,
    // Of 12°, written out because engines compute them differently.
    fanCosine: 0.9781476007338057,
    fanSine: 0.20791169081775934,
  },
  rays(tier, aim) {
    const { fanCosine, fanSine, sideHalfWidthPx } = this.numbers;
    const side = (sine: number): Ray => ({
      direction: { x: aim.x * fanCosine - aim.y * sine, y: aim.x * sine + aim.y * fanCosine },
      power: this.numbers[tier.name],
      halfWidthPx: sideHalfWidthPx,
    });
    return [straightRay(tier, aim), side(-fanSine), side(fanSine)];
  },
};
