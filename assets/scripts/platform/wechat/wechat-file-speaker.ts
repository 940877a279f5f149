import type { SwitchedSpeaker } from '../contracts';
import type { ErrorLog } from '../error-log';
import { Synthesis } from '../synth';
import type { Sound } from '../synth';
import { wavOf } from './wechat-wav';

type Player = WechatMinigame.InnerAudioContext;
type FileHost = Pick<WechatMinigame.Wx, 'createInnerAudioContext' | 'env' | 'getFileSystemManager'>;

const SAMPLE_RATE = 22_050;
/** A phone allows ten, and the owner's sound files need some of them. */
const MOST_PLAYERS = 6;

/** Plays synthesised sounds where there is no Web Audio, as on HarmonyOS: each becomes a file for InnerAudioContext. */
export class FileSpeaker implements SwitchedSpeaker {
  private isOpen = false;
  private readonly idle: Player[] = [];
  /** Oldest first. */
  private readonly busy: Player[] = [];
  private readonly unfinished = new Map<string, Synthesis>();
  private readonly peaks = new Map<string, readonly number[]>();
  /** By sound. It is null for a file that could not be written. */
  private readonly paths = new Map<string, string | null>();

  constructor(
    private readonly host: FileHost,
    private readonly errors: ErrorLog,
  ) {}

  open(): void {
    this.isOpen = true;
  }

  close(): void {
    this.isOpen = false;
    for (const player of this.idle.splice(0).concat(this.busy.splice(0))) this.destroy(player);
    // What could not be written gets another try after the return.
    this.paths.forEach((path, id) => path ?? this.paths.delete(id));
  }

  play(sound: Sound, volume = 1): void {
    if (!this.isOpen || volume === 0) return;
    this.prepare(sound, Infinity);
    const path = this.paths.get(sound.id);
    if (!path) return;
    this.errors.succeeds('play a sound', () => {
      const player = this.idle.pop() ?? this.makePlayer();
      this.busy.push(player);
      player.src = path;
      player.volume = volume;
      player.play();
    });
  }

  peaksOf(sound: Sound): readonly number[] {
    if (!this.isOpen) return [];
    this.prepare(sound, Infinity);
    return this.peaks.get(sound.id) ?? [];
  }

  /** Writing a file uses up the allowance, so that no frame writes two ahead of time. */
  prepare(sound: Sound, allowance: number): number {
    if (this.paths.has(sound.id)) return allowance;
    const synthesis = this.unfinished.get(sound.id) ?? new Synthesis(sound, SAMPLE_RATE);
    this.unfinished.set(sound.id, synthesis);
    if (synthesis.advance(allowance) === 0) return 0;
    this.unfinished.delete(sound.id);
    this.peaks.set(sound.id, synthesis.peaks);
    this.paths.set(
      sound.id,
      this.errors.attempt('store a sound', () => this.write(sound, synthesis), null),
    );
    return 0;
  }

  /** Each launch writes over the last one's files, so they take no more room and are never out of date. */
  private write({ id }: Sound, { samples }: Synthesis): string {
    const name = id.replace(/[^a-z\d-]/g, (char) => `_${char.charCodeAt(0)}`);
    const path = `${this.host.env.USER_DATA_PATH}/sound-${name}.wav`;
    this.host.getFileSystemManager().writeFileSync(path, wavOf(samples, SAMPLE_RATE));
    return path;
  }

  private makePlayer(): Player {
    const { busy, idle, errors } = this;
    if (busy.length >= MOST_PLAYERS) this.destroy(busy.shift());
    const player = this.host.createInnerAudioContext();
    player.onEnded(() => {
      if (busy.includes(player)) idle.push(...busy.splice(busy.indexOf(player), 1));
    });
    // One that has failed stays among the busy, and is destroyed in its turn.
    player.onError((error) => errors.note('play a sound', error));
    return player;
  }

  private destroy(player: Player | undefined): void {
    this.errors.succeeds('end a sound', () => player?.destroy());
  }
}
