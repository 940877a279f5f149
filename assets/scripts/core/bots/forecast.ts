// What an eye can tell of the field a little ahead.
import type { Meteor } from '../meteors/meteor';
import type { Run } from '../run';
import type { Shot } from '../shot/shot';
import type { Fall } from '../sky/fall';
import { newMeteor, placeOf, stanceOf } from '../sky/motion';
import type { Tuning } from '../tuning-types';
import { groundY } from '../turret/turrets';

/** A copy of each meteor as it will be at this step, if nothing hits it. */
export function forecast(meteors: readonly Meteor[], step: number, fall: Fall, tuning: Tuning): Meteor[] {
  const fallPx = fall.distanceAt(step);
  return meteors.map((meteor) => {
    const { x, y } = placeOf(meteor, fallPx - meteor.entryFallPx, step, tuning);
    return Object.assign({ ...meteor, x, y }, stanceOf(meteor, step, tuning));
  });
}

/** As `forecast`, without those that will have landed, or not have come. */
export function fieldAt(meteors: readonly Meteor[], step: number, { sky, tuning }: Run): Meteor[] {
  const rowY = groundY(tuning);
  return forecast(meteors, step, sky.fall, tuning).filter(({ y, entryStep }) => y <= rowY && entryStep <= step);
}

/** What a shot that is fired at this step would leave of the meteors, and add to them. */
export function leftBy({ strikes, spawns }: Shot, meteors: readonly Meteor[], step: number, run: Run): Meteor[] {
  const healths = new Map(strikes.map(({ targetId, health }) => [targetId, health]));
  const lowestId = Math.min(...meteors.map(({ id }) => id));
  const entry = { entryStep: step, entryFallPx: run.sky.fall.distanceAt(step), convoy: null };
  return meteors
    .map((meteor) => ({ ...meteor, health: healths.get(meteor.id) ?? meteor.health }))
    .filter(({ health }) => health > 0)
    .concat(spawns.map((spawn, place) => newMeteor(spawn, { ...entry, id: lowestId - 1 - place }, run.tuning)));
}
