// What sounds are built of. Most have a transient that marks the moment, a body with a pitch, and a tail that dies away.
import type { Voice } from './synth';

/** A transient: a few milliseconds of hiss. */
export function snap(gain: number, hz = 14_000, seconds = 0.014): Voice {
  return { wave: 'noise', hz, endHz: hz / 3, seconds, gain, attackSeconds: 0.0005 };
}

/** A transient with weight: a sine that drops. Start it above 150 Hz, below which a phone's speaker gives little. */
export function thump(gain: number, hz: number, seconds: number): Voice {
  return { wave: 'sine', hz, endHz: hz / 5, seconds, gain, attackSeconds: 0.002 };
}

/** A tail: a roar that darkens. It swells as the transient fades, so that their peaks do not add up. */
export function roar(gain: number, hz: number, seconds: number): Voice {
  return { wave: 'rumble', hz, endHz: hz / 10, seconds, gain, attackSeconds: seconds / 7 };
}

/** A tail with a pitch, as of struck metal. */
export function ring(gain: number, hz: number, seconds: number): Voice {
  return { wave: 'sine', hz, seconds, gain, attackSeconds: seconds / 10 };
}

/** The same voices, later. */
export function after(seconds: number, voices: readonly Voice[]): Voice[] {
  return voices.map((voice) => ({ ...voice, delaySeconds: seconds + (voice.delaySeconds ?? 0) }));
}

/** A pentatonic scale, so that sounds which overlap never clash. */
export function noteHz(degree: number): number {
  const semitones = 12 * Math.floor(degree / 5) + ([0, 2, 4, 7, 9][degree % 5] ?? 0);
  return 523.25 * Math.pow(2, semitones / 12);
}

/** A struck note. Its tail is a little sharp, and beats against its body. */
export function chime(gain: number, degree: number, seconds: number): Voice[] {
  const hz = noteHz(degree);
  return [
    { wave: 'sine', hz: 4 * hz, seconds: 0.03, gain: 0.3 * gain, attackSeconds: 0.001 },
    { wave: 'triangle', hz, seconds: 0.55 * seconds, gain },
    ring(0.35 * gain, 1.004 * hz, seconds),
  ];
}

/** The transient and the tail that every weapon's shot has around its own body. Both grow with the power. */
export function muzzle(power: number): Voice[] {
  const size = Math.min(1, power / 12);
  return [
    snap(0.13 + 0.03 * size),
    thump(0.06 + 0.07 * size, 260 - 70 * size, 0.06 + 0.16 * size),
    roar(0.05 + 0.11 * size, 5200 - 2800 * size, 0.2 + 0.7 * size),
  ];
}
