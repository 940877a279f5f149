import type { MeteorKind } from './meteor-kind';

/** It is fast, so its lane shows first. */
export const COMET: MeteorKind<'warningMs'> = {
  id: 'comet',
  numbers: { health: 1, radiusPx: 30, perBag: 0, speed: 3, warningMs: 1000 },
};
