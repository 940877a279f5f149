import type { MeteorSize } from '../../core/tuning-types';
import type { Armour, MeteorLook } from './meteor-look';

const ARMOURS: Readonly<Record<MeteorSize, Armour>> = { S: 'none', M: 'bands', L: 'plates' };

/** A rock with the armour of one of the three sizes, in the colour of the tier that kills that size. */
export function rockLook(kindId: string, size: MeteorSize): MeteorLook {
  return {
    kindId,
    picture: `meteor-${kindId.toLowerCase()}`,
    armour: ARMOURS[size],
    colour: ({ tiers }) => tiers[size],
  };
}
