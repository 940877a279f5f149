import { shrug, takeBlow } from './meteor-kind';
import type { MeteorKind } from './meteor-kind';

/** It stops every beam, and only a strong one hurts it. Any blast does. */
export const ARMOURED: MeteorKind<'leastPower'> = {
  id: 'armoured',
  numbers: { health: 6, radiusPx: 50, perBag: 0, leastPower: 6 },
  stopsBeam: () => true,
  hit: (target, blow, { leastPower }) =>
    blow.isBlast || blow.power >= leastPower ? takeBlow(target, blow) : shrug(target),
};
