import { TUNING } from '../../core/tuning';
import type { Tier } from '../../core/tuning-types';
import { WEAPONS } from '../../core/weapons/all-weapons';
import type { Weapon } from '../../core/weapons/weapon';
import type { Sound, Voice } from '../../platform/synth';
import { METEOR_LOOKS } from '../meteors/all-looks';
import { lookOf } from '../weapons/all-looks';
import type { WeaponLook } from '../weapons/weapon-look';

export const TICK_MS = 100;

/** A file of the first name replaces this sound, and one of the second all of its family, such as every tick. */
export function fileNamesOf({ id }: Sound): [own: string, shared: string] {
  const own = id.replace(/ /g, '-');
  return [own, own.replace(/-\d+$/, '')];
}

/** A sound that is only a file in assets/sounds, named without its ending. */
export function fileSound(name: string): Sound {
  return { id: name.toLowerCase(), voices: [] };
}

/** A pentatonic scale, so that sounds which overlap never clash. */
function noteHz(degree: number): number {
  const semitones = 12 * Math.floor(degree / 5) + ([0, 2, 4, 7, 9][degree % 5] ?? 0);
  return 523.25 * Math.pow(2, semitones / 12);
}

export function arpeggio(degrees: readonly number[], gapSeconds: number, delaySeconds: number): Voice[] {
  return degrees.map((degree, place) => ({
    wave: 'triangle',
    hz: noteHz(degree),
    seconds: 0.22,
    gain: 0.18,
    delaySeconds: delaySeconds + place * gapSeconds,
  }));
}

export function chargeTick(count: number): Sound {
  return { id: `tick ${count}`, voices: [{ wave: 'sine', hz: 280 + 28 * count, seconds: 0.06, gain: 0.1 }] };
}

export function tierTone(rank: number): Sound {
  return { id: `tier ${rank}`, voices: arpeggio([2 * rank, 2 * rank + 3], 0.04, 0) };
}

/** Each number before play goes on after a pause, and then 0. */
export function resumeCount(count: number): Sound {
  const isGo = count === 0;
  return { id: `resume ${count}`, voices: arpeggio(isGo ? [5] : [0], 0, 0) };
}

export function fire(tier: Tier, look: WeaponLook): Sound {
  return { id: `${look.weapon.name} ${tier.power}`, voices: look.fire(tier) };
}

/** One note higher for each kill. */
export function volley(kills: number): Sound {
  const degrees = [2, 4, 5, 7, 9, 10].slice(0, kills + 1);
  return { id: `volley ${degrees.length}`, voices: arpeggio(degrees, 0.07, 0.08) };
}

const HIT: Voice = { wave: 'square', hz: 440, seconds: 0.09, gain: 0.12 };

export const CHIP: Sound = { id: 'chip', voices: [HIT] };
export const KILL: Sound = {
  id: 'kill',
  voices: [HIT, { wave: 'noise', hz: 5000, endHz: 500, seconds: 0.28, gain: 0.2 }],
};
export const MISS: Sound = { id: 'miss', voices: [{ wave: 'sawtooth', hz: 80, seconds: 0.5, gain: 0.4 }] };
export const CLICK: Sound = {
  id: 'click',
  voices: [{ wave: 'sine', hz: 900, endHz: 1300, seconds: 0.05, gain: 0.16 }],
};
export const RECORD: Sound = { id: 'record', voices: arpeggio([0, 2, 3, 5, 8], 0.09, 0.55) };
export const OVER: Sound = {
  id: 'over',
  voices: [{ wave: 'triangle', hz: 330, endHz: 70, seconds: 0.9, gain: 0.3, delaySeconds: 0.1 }],
};
export const SURGE: Sound = {
  id: 'surge',
  voices: [0, 0.3, 0.6].map((delaySeconds): Voice => ({
    wave: 'sawtooth',
    hz: 300,
    endHz: 700,
    seconds: 0.28,
    gain: 0.16,
    delaySeconds,
  })),
};
export const WARNING: Sound = {
  id: 'warning',
  voices: [0, 1, 2, 3, 4, 5].map((beat): Voice => ({
    wave: 'square',
    hz: beat % 2 === 0 ? 196 : 147,
    seconds: 0.36,
    gain: 0.16,
    delaySeconds: 0.36 * beat,
  })),
};
export const SHRUG: Sound = {
  id: 'shrug',
  voices: [{ wave: 'triangle', hz: 2100, endHz: 2600, seconds: 0.12, gain: 0.2 }],
};
export const SHATTER: Sound = {
  id: 'shatter',
  voices: arpeggio([12, 9, 11, 7], 0.035, 0).concat({
    wave: 'noise',
    hz: 12000,
    endHz: 3000,
    seconds: 0.4,
    gain: 0.16,
  }),
};
export const BOSS_DOWN: Sound = {
  id: 'boss down',
  voices: arpeggio([0, 3, 5, 8, 10], 0.1, 0.6).concat([
    { wave: 'noise', hz: 2500, endHz: 80, seconds: 1.1, gain: 0.28 },
    { wave: 'sine', hz: 110, endHz: 35, seconds: 0.9, gain: 0.28 },
  ]),
};

/** In about the order in which a run with this weapon needs them. */
export function everySound(first: Weapon): Sound[] {
  const shotsOf = (weapon: Weapon): Sound[] => weapon.tiers(TUNING).map((tier) => fire(tier, lookOf(weapon)));
  const longestMs = Math.max(...WEAPONS.map((weapon) => weapon.tiers(TUNING)[3].holdMs));
  const ticks = Array.from({ length: 1 + Math.ceil(longestMs / TICK_MS) }, (_, count) => chargeTick(count));
  return [CLICK, KILL, CHIP].concat(
    shotsOf(first),
    ticks,
    [0, 1, 2].map(tierTone),
    [3, 2, 4, 5].map(volley),
    [MISS, OVER, RECORD, SURGE, WARNING, SHRUG, SHATTER, BOSS_DOWN],
    [3, 2, 1, 0].map(resumeCount),
    ...METEOR_LOOKS.map(({ killSound }) => (killSound ? [killSound] : [])),
    ...WEAPONS.map(shotsOf),
  );
}
