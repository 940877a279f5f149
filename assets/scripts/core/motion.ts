// How a meteor starts, and where it is after that.
import { STEPS_PER_SECOND } from './clock';
import type { Point } from './field';
import { behaviourNow, meteorNumbers, ownNumbers } from './kinds';
import { pathX } from './meteor';
import type { Meteor, Spawn, Target } from './meteor';
import type { Tuning } from './tuning-types';

export function newMeteor(
  { x, y, ...spawn }: Spawn,
  entry: Pick<Meteor, 'id' | 'entryStep' | 'entryFallPx' | 'convoy'>,
  tuning: Tuning,
): Meteor {
  const { health, radiusPx, speed = 1 } = meteorNumbers(spawn.size, tuning);
  return { speed, ...spawn, ...entry, radiusPx, maxHealth: health, health, entryX: x, entryY: y, x, y };
}

/** Where a target's kind takes it, from where a plain fall would have it. */
export function onOwnPath(target: Target, fallen: Point, ageSteps: number, tuning: Tuning): Point {
  const behaviour = behaviourNow(target, tuning);
  return behaviour.path?.(fallen, ageSteps / STEPS_PER_SECOND, ownNumbers(target.size, tuning)) ?? fallen;
}

/** Where a meteor is at a step, which need not be whole, if the sky has fallen `skyPx` since its entry. */
export function placeOf(meteor: Meteor, skyPx: number, step: number, tuning: Tuning): Point {
  const y = (meteor.entryY ?? 0) + skyPx * (meteor.speed ?? 1);
  const fallen = { x: pathX(meteor, y), y };
  const ageSteps = step - meteor.entryStep;
  return meteor.path?.(fallen, ageSteps / STEPS_PER_SECOND) ?? onOwnPath(meteor, fallen, ageSteps, tuning);
}
