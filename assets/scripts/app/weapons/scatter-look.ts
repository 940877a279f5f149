import { SCATTER } from '../../core/weapons/scatter';
import type { WeaponLook } from './weapon-look';

/** Three flared mouths, and a blast of noise. */
export const SCATTER_LOOK: WeaponLook = {
  weapon: SCATTER,
  title: { zh: '散射', en: 'Scatter' },
  detail: { zh: '两侧各多一道，蓄满最慢', en: 'Three beams. Slow to charge fully.' },
  colour: '#4fe08a',
  tubes: [
    { along: [20, 92], halfWidths: [7, 11], across: [10, 40], finish: -0.15 },
    { along: [10, 104], halfWidths: [10, 17], finish: 0.05 },
    { along: [46, 58], halfWidths: [30, 35], finish: 'steel' },
  ],
  sign: [0, -1, 0.75, 0, 0, 1, -0.75, 0],
  guide: { signPx: 18, pitchPx: 40 },
  beam: { pitchPx: 96, solid: 0.8 },
  fire: ({ power }) => [
    { wave: 'noise', hz: 7000, endHz: 600, seconds: 0.16 + 0.02 * power, gain: 0.22 },
    { wave: 'square', hz: 90 + 8 * power, endHz: 45, seconds: 0.14 + 0.015 * power, gain: 0.15 },
  ],
};
