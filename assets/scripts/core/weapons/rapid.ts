import { straightRay } from './weapon';
import type { Weapon } from './weapon';

/** Thin, with the quickest tap and the quickest full charge. That charge is weaker for it. */
export const RAPID: Weapon = {
  name: 'rapid',
  unlockPoints: 60_000,
  tiers: ({ tiers: [s, m, l, xl] }) => [
    { ...s, holdMs: (2 * s.holdMs) / 3, halfWidthPx: 6 },
    { ...m, halfWidthPx: 9 },
    { ...l, halfWidthPx: 14 },
    { ...xl, holdMs: l.holdMs + 0.4 * (xl.holdMs - l.holdMs), power: 9, halfWidthPx: 28 },
  ],
  numbers: {},
  rays: (tier, aim) => [straightRay(tier, aim)],
};
