import { shrug } from './meteor-kind';
import type { MeteorKind } from './meteor-kind';

/** It sends a beam on along its arrow. The tracer lets it do so once in a shot. */
export const PRISM: MeteorKind = {
  id: 'prism',
  numbers: { health: 1, radiusPx: 36, perBag: 0 },
  role: 'obstacle',
  missesOnLanding: 0,
  stopsBeam: () => true,
  hit(target, { ray, power, pierces }) {
    const { health, facing: direction } = target;
    if (!ray || !direction) return shrug(target);
    const onward = { direction, power, pierces, halfWidthPx: ray.halfWidthPx, stopsAtFirst: ray.stopsAtFirst };
    return { effect: 'bend', health, effects: [{ kind: 'beam', ray: onward }] };
  },
};
