import { _decorator, AudioClip, AudioSource } from 'cc';
import { Trial } from './Trial';

@_decorator.ccclass('AudioTrial')
export class AudioTrial extends Trial {
  @_decorator.property(AudioClip) private beep: AudioClip = null;
  protected isTimed = false;

  protected onLoad(): void {
    const [awake, quiet] = this.getComponentsInChildren(AudioSource);
    for (const { node } of [awake, quiet])
      for (const type of [AudioSource.EventType.STARTED, AudioSource.EventType.ENDED])
        node.on(type, () => this.note(type, node));
    const look = (when: string) => () => this.note(when, awake.playing, quiet.playing, quiet.volume, quiet.loop);
    this.plan = {
      10: look('at first'),
      40: () => this.note('clip', this.beep.name, this.beep.getDuration(), awake.duration),
      41: () => quiet.play(),
      45: look('playing'),
      46: () => quiet.pause(),
      50: look('paused'),
      51: () => quiet.play(),
      80: look('ended'),
      81: () => {
        quiet.loop = true;
        quiet.volume = 7;
        quiet.play();
      },
      120: look('looping'),
      121: () => (quiet.enabled = false),
      125: look('switched off'),
      126: () => quiet.stop(),
      130: () => awake.playOneShot(this.beep, 0.5),
      136: look('one shot'),
    };
  }
}
