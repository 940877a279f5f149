import type { Voice } from '../surface';
import type { AudioClip } from './assets/assets';
import { clamp, clamp01 } from './math/scalars';
import { ccclass } from './scene/classes';
import { Component } from './scene/component';

@ccclass('cc.AudioSource')
export class AudioSource extends Component {
  static readonly EventType = { STARTED: 'started', ENDED: 'ended' } as const;

  playOnAwake = true;

  private own: AudioClip | null = null;
  private isLooped = false;
  private level = 1;
  private voice: Voice | null = null;
  /** Where the next `play` begins. */
  private fromSeconds = 0;

  get clip(): AudioClip | null {
    return this.own;
  }

  set clip(clip: AudioClip | null) {
    if (clip !== this.own) this.stop();
    this.own = clip;
  }

  get loop(): boolean {
    return this.isLooped;
  }

  set loop(isLooped: boolean) {
    this.isLooped = isLooped;
    this.voice?.setLoop(isLooped);
  }

  get volume(): number {
    return this.level;
  }

  set volume(volume: number) {
    this.level = clamp01(volume);
    this.voice?.setVolume(this.level);
  }

  get playing(): boolean {
    return this.voice !== null;
  }

  get duration(): number {
    return this.own?.getDuration() ?? 0;
  }

  get currentTime(): number {
    return this.voice?.seconds ?? this.fromSeconds;
  }

  set currentTime(seconds: number) {
    const wasPlaying = this.playing;
    this.stop();
    this.fromSeconds = clamp(seconds, 0, this.duration);
    if (wasPlaying) this.startVoice();
  }

  /** Goes on after a pause, and starts again if it is playing. */
  play(): void {
    if (this.playing) this.stop();
    this.startVoice();
    if (this.playing) void Promise.resolve().then(() => this.node.emit(AudioSource.EventType.STARTED, this));
  }

  pause(): void {
    const { currentTime } = this;
    this.stop();
    this.fromSeconds = currentTime;
  }

  stop(): void {
    this.voice?.stop();
    this.voice = null;
    this.fromSeconds = 0;
  }

  /** Beside whatever else is playing. It cannot be stopped. */
  playOneShot(clip: AudioClip, volumeScale = 1): void {
    clip._sound.play(0, () => undefined).setVolume(this.level * volumeScale);
  }

  protected onEnable(): void {
    if (this.playOnAwake && !this.playing) this.play();
  }

  protected onDisable(): void {
    this.pause();
  }

  private startVoice(): void {
    const ended = (): void => {
      this.voice = null;
      this.fromSeconds = 0;
      this.node.emit(AudioSource.EventType.ENDED, this);
    };
    this.voice = this.own?._sound.play(this.fromSeconds, ended) ?? null;
    this.voice?.setVolume(this.level);
    this.voice?.setLoop(this.isLooped);
  }
}
