// What an eye can tell of the field a little ahead.
import type { Fall } from '../fall';
import type { Meteor } from '../meteor';
import { placeOf, stanceOf } from '../motion';
import type { Tuning } from '../tuning-types';

/** A copy of each meteor as it will be at this step, if nothing hits it. */
export function forecast(meteors: readonly Meteor[], step: number, fall: Fall, tuning: Tuning): Meteor[] {
  const fallPx = fall.distanceAt(step);
  return meteors.map((meteor) => {
    const { x, y } = placeOf(meteor, fallPx - meteor.entryFallPx, step, tuning);
    return Object.assign({ ...meteor, x, y }, stanceOf(meteor, step, tuning));
  });
}
