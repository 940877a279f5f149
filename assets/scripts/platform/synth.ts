import { TABLE_SIZE, tableOf } from './wave-tables';
import type { Wave } from './wave-tables';

/** One oscillator that rises and then dies away. */
export interface Voice {
  readonly wave: Wave;
  /** For noise and rumble, how often it takes a new value. */
  readonly hz: number;
  /** The pitch slides to this by the end. */
  readonly endHz?: number;
  readonly seconds: number;
  readonly gain: number;
  readonly delaySeconds?: number;
  /** How long it takes to rise. */
  readonly attackSeconds?: number;
}

export interface Sound {
  /** Sounds with the same id are the same, and are synthesised once. */
  readonly id: string;
  readonly voices: readonly Voice[];
  /** How many slightly different forms of it are played by turns. It is 1 if left out. */
  readonly takes?: number;
}

/** Long enough to avoid a click, too short to soften the hit. */
const ATTACK_SECONDS = 0.004;
export const PEAK_SLOT_SECONDS = 0.01;
/** Level and pitch are worked out once for a block of samples. The blocks are short while a voice rises. */
const BLOCK = 24;
const FINE_BLOCK = 4;
const FINE_SAMPLES = 192;
/** A place in a table is a whole number with this many bits of fraction, which is quicker with no JIT. */
const FRACTION_BITS = 16;

export function secondsOf({ voices }: Sound): number {
  return voices.reduce((most, voice) => Math.max(most, (voice.delaySeconds ?? 0) + voice.seconds), 0);
}

/** Turns a sound into samples, a part at a time. Sweeps and envelopes are baked in, because Douyin's audio has no ramps. */
export class Synthesis {
  readonly samples: Float32Array;
  /** The largest sample in each `PEAK_SLOT_SECONDS`. They are measured last. */
  readonly peaks: number[] = [];
  private readonly voices: Voice[];
  /** Of the first voice: its next sample, and its place in its wave's table. */
  private index = 0;
  private place = 0;

  constructor(
    sound: Sound,
    readonly sampleRate: number,
  ) {
    this.samples = new Float32Array(Math.ceil(secondsOf(sound) * sampleRate));
    this.voices = sound.voices.slice();
  }

  /** Computes about this many samples. Gives how many of those it had no use for, which is more than 0 once it is done. */
  advance(allowance: number): number {
    let left = allowance;
    for (let voice = this.voices[0]; voice && left > 0; voice = this.voices[0]) left -= this.addVoice(voice, left);
    while (left > 0 && this.startOfSlot(this.peaks.length) < this.samples.length) left -= this.measureSlot();
    return Math.max(0, left);
  }

  private addVoice(voice: Voice, allowance: number): number {
    const { samples, sampleRate, index: start } = this;
    const { hz, endHz = hz, gain, delaySeconds = 0, attackSeconds = ATTACK_SECONDS } = voice;
    const { levels, perCycle } = tableOf(voice.wave);
    const first = Math.floor(delaySeconds * sampleRate);
    const count = Math.floor(voice.seconds * sampleRate);
    const attackCount = attackSeconds * sampleRate;
    const [fractionBits, mask] = [FRACTION_BITS, (TABLE_SIZE << FRACTION_BITS) - 1];
    const stridePerHz = (perCycle << fractionBits) / sampleRate;
    // A noise starts at a place that goes by its pitch, so that no two are the same.
    let place = start > 0 ? this.place : perCycle < TABLE_SIZE ? (7 * hz) << fractionBits : 0;
    let index = start;
    while (index < count && index - start < allowance) {
      const left = 1 - index / count;
      const level = gain * left * left * (index < attackCount ? index / attackCount : 1);
      const stride = ((endHz + (hz - endHz) * left) * stridePerHz) | 0;
      const next = Math.min(count, index + (index < FINE_SAMPLES ? FINE_BLOCK : BLOCK));
      for (let at = first + index, end = first + next; at < end; at++) {
        place = (place + stride) & mask;
        (samples[at] as number) += (levels[place >> fractionBits] as number) * level;
      }
      index = next;
    }
    if (index === count) this.voices.shift();
    [this.index, this.place] = [index === count ? 0 : index, place];
    return index - start;
  }

  private startOfSlot(slot: number): number {
    return Math.round(slot * PEAK_SLOT_SECONDS * this.sampleRate);
  }

  /** Gives its cost, which is less than that of computing as many samples. */
  private measureSlot(): number {
    const { samples, peaks } = this;
    const [start, end] = [this.startOfSlot(peaks.length), Math.min(samples.length, this.startOfSlot(peaks.length + 1))];
    let [least, most] = [0, 0];
    for (let at = start; at < end; at++) {
      const level = samples[at] as number;
      if (level > most) most = level;
      else if (level < least) least = level;
    }
    peaks.push(Math.max(most, -least));
    return (end - start) / 2;
  }
}
