import { straightRay } from './weapon';
import type { Weapon } from './weapon';

/** One straight beam. Its tiers are the owner's, in tuning.ts. */
export const LASER: Weapon = {
  name: 'laser',
  unlockPoints: 0,
  tiers: ({ tiers }) => tiers,
  numbers: {},
  rays: (tier, aim) => [straightRay(tier, aim)],
};
