import { RAPID } from '../../core/weapons/rapid';
import type { Voice } from '../../platform/synth';
import type { WeaponLook } from './weapon-look';

/** A bundle of thin barrels, and a rattle that is longer by tier. */
export const RAPID_LOOK: WeaponLook = {
  weapon: RAPID,
  title: { zh: '速射', en: 'Rapid' },
  detail: { zh: '点射和蓄满都最快', en: 'The quickest tap and full charge' },
  colour: '#ffe84d',
  tubes: [
    { along: [30, 100], halfWidths: [4.5, 4.5], across: [19, 19], finish: -0.25 },
    { along: [30, 104], halfWidths: [4.5, 4.5], across: [6.5, 6.5], finish: 0.1 },
    { along: [20, 62], halfWidths: [29, 29], finish: -0.1 },
    { along: [82, 88], halfWidths: [27, 27], finish: 'steel' },
  ],
  sign: [0.45, -1, -0.55, 0.15, -0.05, 0.15, -0.45, 1, 0.55, -0.2, 0.05, -0.2],
  guide: { signPx: 30, pitchPx: 40 },
  beam: { pitchPx: 70, solid: 0.35 },
  fire: ({ power }) =>
    Array.from({ length: 2 + Math.floor(power / 2) }, (_, round): Voice => ({
      wave: 'square',
      hz: 1100,
      endHz: 260,
      seconds: 0.045,
      gain: 0.18,
      delaySeconds: 0.045 * round,
    })),
};
