import { CHAIN } from '../../core/weapons/chain';
import type { WeaponLook } from './weapon-look';

/** A stack of coils under a forked spark gap, and a buzz that cracks. */
export const CHAIN_LOOK: WeaponLook = {
  weapon: CHAIN,
  title: { zh: '链式', en: 'Chain' },
  detail: { zh: '闪电跳向附近的陨石', en: 'Lightning jumps to meteors nearby' },
  colour: '#7fe7ff',
  tubes: [
    { along: [10, 90], halfWidths: [9, 7], finish: 0 },
    { along: [80, 106], halfWidths: [6, 2.5], across: [8, 21], finish: -0.2 },
    { along: [42, 52], halfWidths: [33, 33], finish: -0.1 },
    { along: [58, 67], halfWidths: [26, 26], finish: -0.1 },
    { along: [73, 81], halfWidths: [19, 19], finish: 'steel' },
  ],
  sign: [-0.2, -1, 0.85, -0.35, -0.25, 0.35, 0.2, 1, -0.85, 0.35, 0.25, -0.35],
  guide: { signPx: 26, pitchPx: 32 },
  beam: { pitchPx: 60, solid: 0.55 },
  fire: ({ power }) => [
    { wave: 'noise', hz: 15_000, endHz: 4000, seconds: 0.06, gain: 0.1 },
    { wave: 'sawtooth', hz: 120, seconds: 0.14 + 0.015 * power, gain: 0.14 },
    { wave: 'square', hz: 1900 + 60 * power, endHz: 240, seconds: 0.1 + 0.01 * power, gain: 0.09 },
  ],
};
