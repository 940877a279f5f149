import type { MeteorSize } from '../../core/tuning-types';
import type { MeteorLook } from './meteor-look';
import { rockMarks } from './rock-figure';

/** A faceted rock, with the outline and the colours of one of the three sizes. */
export function rockLook(kindId: string, size: MeteorSize): MeteorLook {
  return {
    kindId,
    picture: `meteor-${kindId.toLowerCase()}`,
    colours: ({ meteors }) => meteors[size],
    figure: ({ centre, radius, colour, burst }) => rockMarks({ size, centre, radius, colour }, burst),
  };
}
