import type { MeteorKind } from './meteor-kind';

/** A friend. Its landing takes back a miss, and destroying it costs one. */
export const POD: MeteorKind = {
  id: 'pod',
  numbers: { health: 1, radiusPx: 30, perBag: 0 },
  role: 'friend',
  missesOnLanding: -1,
  points: () => 0,
  die: () => [{ kind: 'miss' }],
};
