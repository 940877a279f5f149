import type { Speaker } from '../../platform/contracts';
import type { Sound } from '../../platform/synth';
import { Headroom } from './headroom';
import { takesOf } from './takes';

/** Plays each sound when it is due, in the next of its takes, and no louder than fits beside what is playing. */
export class Mixer {
  private readonly headroom = new Headroom();
  /** By sound, with the next to be played first. */
  private readonly takes = new Map<string, Sound[]>();
  private waiting: { readonly sound: Sound; secondsLeft: number }[] = [];

  constructor(
    private readonly speaker: Speaker,
    private readonly isOn: () => boolean,
  ) {}

  /** The delay is in the field's time, so that the sound stays with its effect in slow motion or through a pause. */
  play(sound: Sound, delaySeconds = 0): void {
    if (delaySeconds > 0) this.waiting.push({ sound, secondsLeft: delaySeconds });
    if (delaySeconds > 0 || !this.isOn()) return;
    const take = this.nextTake(sound);
    this.speaker.play(take, this.headroom.book(this.speaker.peaksOf(take)));
  }

  passRealTime(seconds: number): void {
    this.headroom.frame(seconds);
  }

  passFieldTime(seconds: number): void {
    if (this.waiting.length === 0) return;
    const due = this.waiting.filter((entry) => (entry.secondsLeft -= seconds) <= 0);
    this.waiting = this.waiting.filter(({ secondsLeft }) => secondsLeft > 0);
    for (const { sound } of due) this.play(sound);
  }

  dropWaiting(): void {
    this.waiting = [];
  }

  private nextTake(sound: Sound): Sound {
    const takes = this.takes.get(sound.id) ?? takesOf(sound);
    const take = takes.shift() ?? sound;
    takes.push(take);
    this.takes.set(sound.id, takes);
    return take;
  }
}
