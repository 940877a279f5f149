import { Random } from '../core/random';

export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';

/** One oscillator that starts at once and dies away. */
export interface Voice {
  readonly wave: Wave;
  /** For noise, how often it takes a new value. */
  readonly hz: number;
  /** The pitch slides to this by the end. */
  readonly endHz?: number;
  readonly seconds: number;
  readonly gain: number;
  readonly delaySeconds?: number;
}

export interface Sound {
  /** Sounds with the same id are the same, and are synthesised once. */
  readonly id: string;
  readonly voices: readonly Voice[];
}

/** Long enough to avoid a click, too short to soften the hit. */
const ATTACK_SECONDS = 0.004;

export function secondsOf({ voices }: Sound): number {
  return voices.reduce((most, voice) => Math.max(most, (voice.delaySeconds ?? 0) + voice.seconds), 0);
}

/** Turns a sound into samples, a part at a time. Sweeps and envelopes are baked in, because Douyin's audio has no ramps. */
export class Synthesis {
  readonly samples: Float32Array;
  private readonly voices: Voice[];
  /** Of the first voice. */
  private state = { index: 0, phase: 0, noise: 0, random: null as Random | null };

  constructor(
    sound: Sound,
    private readonly sampleRate: number,
  ) {
    this.samples = new Float32Array(Math.ceil(secondsOf(sound) * sampleRate));
    this.voices = sound.voices.slice();
  }

  /** Computes up to this many samples. Gives how many of those it had no use for, which is more than 0 once it is done. */
  advance(allowance: number): number {
    let left = allowance;
    for (let voice = this.voices[0]; voice && left > 0; voice = this.voices[0]) left -= this.addVoice(voice, left);
    return left;
  }

  private addVoice(voice: Voice, allowance: number): number {
    const { samples, sampleRate, state } = this;
    const { wave, hz, endHz = hz, gain } = voice;
    const first = Math.floor((voice.delaySeconds ?? 0) * sampleRate);
    const count = Math.floor(voice.seconds * sampleRate);
    const attackCount = ATTACK_SECONDS * sampleRate;
    const random = state.random ?? new Random(hz);
    const end = Math.min(count, state.index + allowance);
    let { phase, noise } = state;
    for (let index = state.index; index < end; index++) {
      const left = 1 - index / count;
      phase += (endHz + (hz - endHz) * left) / sampleRate;
      if (phase >= 1) {
        phase -= 1;
        if (wave === 'noise') noise = random.between(-1, 1);
      }
      const level = wave === 'noise' ? noise : levelAt(wave, phase);
      const envelope = (index < attackCount ? index / attackCount : 1) * left * left;
      samples[first + index] = (samples[first + index] ?? 0) + level * envelope * gain;
    }
    if (end === count) this.voices.shift();
    this.state = end === count ? { index: 0, phase: 0, noise: 0, random: null } : { index: end, phase, noise, random };
    return end - state.index;
  }
}

function levelAt(wave: Exclude<Wave, 'noise'>, phase: number): number {
  switch (wave) {
    case 'sine':
      return Math.sin(2 * Math.PI * phase);
    case 'triangle':
      return 4 * Math.abs(phase - 0.5) - 1;
    case 'square':
      return phase < 0.5 ? 1 : -1;
    case 'sawtooth':
      return 2 * phase - 1;
  }
}
