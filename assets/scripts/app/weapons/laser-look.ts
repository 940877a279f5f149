import { LASER } from '../../core/weapons/laser';
import type { WeaponLook } from './weapon-look';

export const LASER_LOOK: WeaponLook = {
  weapon: LASER,
  title: { zh: '激光', en: 'Laser' },
  detail: { zh: '一道直线，光束最宽', en: 'One straight beam, the widest' },
  colour: '#ff8f1f',
  tubes: [
    { along: [10, 94], halfWidths: [15, 12], finish: 0 },
    { along: [20, 60], halfWidths: [22, 19], finish: -0.12 },
    { along: [66, 72], halfWidths: [17, 17], finish: 'steel' },
    { along: [88, 104], halfWidths: [18, 16], finish: 0.2 },
  ],
  sign: [-0.26, -0.8, 0, -1, 0.26, -0.8, 0.26, 0.8, 0, 1, -0.26, 0.8],
  guide: { signPx: 26, pitchPx: 40 },
  beam: { pitchPx: 0, solid: 1 },
  fire({ power }) {
    const seconds = 0.14 + 0.025 * power;
    const lowHz = 60 + 30 * power;
    const highHz = 800 + 50 * power;
    return [
      { wave: 'sawtooth', hz: lowHz, endHz: lowHz / 2, seconds, gain: 0.22 },
      { wave: 'triangle', hz: highHz, endHz: highHz / 3, seconds: seconds * 0.7, gain: 0.15 },
    ];
  },
};
