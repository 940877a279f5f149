import type { MeteorKind } from './meteor-kind';

/** It dies in a blast, which can set off others. */
export const VOLATILE: MeteorKind<'blastPower' | 'blastRadiusPx'> = {
  id: 'volatile',
  numbers: { health: 1, radiusPx: 32, perBag: 0, blastPower: 3, blastRadiusPx: 160 },
  die: ({ x, y }, _blow, { blastPower, blastRadiusPx }) => [
    { kind: 'blast', blast: { x, y, power: blastPower, radiusPx: blastRadiusPx } },
  ],
};
