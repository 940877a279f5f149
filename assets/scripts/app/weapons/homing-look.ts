import { HOMING } from '../../core/weapons/homing';
import type { WeaponLook } from './weapon-look';

/** A needle between two prongs, and a whistle that rises. */
export const HOMING_LOOK: WeaponLook = {
  weapon: HOMING,
  title: { zh: '追踪', en: 'Homing' },
  detail: { zh: '自动锁定附近的目标', en: 'Locks on to a target near the aim' },
  colour: '#ff6ee0',
  tubes: [
    { along: [30, 72], halfWidths: [8, 7], across: [14, 36], finish: -0.15 },
    { along: [72, 106], halfWidths: [7, 2], across: [36, 22], finish: 0.15 },
    { along: [10, 104], halfWidths: [9, 3], finish: 0.3 },
    { along: [56, 66], halfWidths: [13, 13], finish: 'steel' },
  ],
  sign: [0, -0.7, 1, 0.2, 1, 0.8, 0, -0.05, -1, 0.8, -1, 0.2],
  guide: { signPx: 26, pitchPx: 48, coneCosine: HOMING.numbers.snapCosine },
  beam: { pitchPx: 84, solid: 0.9 },
  fire: ({ power }) => [
    { wave: 'sine', hz: 500, endHz: 1700 + 90 * power, seconds: 0.16 + 0.02 * power, gain: 0.22 },
    { wave: 'triangle', hz: 250, endHz: 850 + 45 * power, seconds: 0.16 + 0.02 * power, gain: 0.12 },
  ],
};
