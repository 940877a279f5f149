import { takeBlow } from './meteor-kind';
import type { MeteorKind } from './meteor-kind';

/** A strong beam stops at it and feeds it. Weak beams and blasts hurt it. */
export const ABSORBER: MeteorKind<'feedingPower' | 'mostHealth'> = {
  id: 'absorber',
  numbers: { health: 3, radiusPx: 42, perBag: 0, feedingPower: 6, mostHealth: 6 },
  stopsBeam: ({ power }, { feedingPower }) => power >= feedingPower,
  hit: (target, blow, { feedingPower, mostHealth }) =>
    blow.isBlast || blow.power < feedingPower
      ? takeBlow(target, blow)
      : { effect: 'heal', health: Math.min(mostHealth, target.health + 1) },
};
