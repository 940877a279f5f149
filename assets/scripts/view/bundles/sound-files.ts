import { AudioClip, JsonAsset } from 'cc';
import type { Asset, AudioSource } from 'cc';
import { fileNamesOf } from '../../app/play/sounds';
import type { Speaker } from '../../platform/contracts';
import type { Sound } from '../../platform/synth';
import type { LoadedBundles } from './loaded-bundles';

/** In assets/sounds. It gives a file's volume by the file's name. */
const VOLUMES = 'volumes';

/** Plays a sound from its file in assets/sounds if it has one, and else leaves it to the synthesiser. */
export class SoundFiles implements Speaker {
  private known: readonly Asset[] = [];
  private clips: AudioClip[] = [];
  private volumes: Readonly<Record<string, unknown>> = {};

  constructor(
    private readonly source: AudioSource,
    private readonly bundles: LoadedBundles,
    private readonly synthesiser: Speaker,
  ) {}

  play(sound: Sound, synthVolume?: number): void {
    const clip = this.clipFor(sound);
    const volume = clip && this.volumes[clip.name];
    if (clip) this.source.playOneShot(clip, typeof volume === 'number' ? Math.min(1, Math.max(0, volume)) : 1);
    else if (sound.voices.length > 0) this.synthesiser.play(sound, synthVolume);
  }

  /** A file's loudness is not known, so it plays at the volume that the owner gave it. */
  peaksOf(sound: Sound): readonly number[] {
    return this.clipFor(sound) ? [] : this.synthesiser.peaksOf(sound);
  }

  prepare(sound: Sound, allowance: number): number {
    return this.clipFor(sound) ? allowance : this.synthesiser.prepare(sound, allowance);
  }

  private clipFor(sound: Sound): AudioClip | undefined {
    const { assets } = this.bundles;
    if (assets !== this.known) {
      this.known = assets;
      this.clips = assets.filter((asset) => asset instanceof AudioClip);
      this.volumes =
        assets.filter((asset) => asset instanceof JsonAsset).find(({ name }) => name === VOLUMES)?.json ?? {};
    }
    if (this.clips.length === 0) return undefined;
    const [own, shared] = fileNamesOf(sound).map((wanted) =>
      this.clips.find(({ name }) => name.toLowerCase() === wanted),
    );
    return own ?? shared;
  }
}
