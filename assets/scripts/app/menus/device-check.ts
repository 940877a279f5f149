import { TUNING } from '../../core/tuning';
import type { DeviceReport, Link, Platform, RectPt, ShareCard } from '../../platform/contracts';
import type { HapticCue } from '../../platform/profiles';
import { Playtest } from '../play/playtest';
import * as sounds from '../play/sounds';
import type { Translate } from '../text/texts';
import { WEAPON_LOOKS } from '../weapons/all-looks';
import { FrameMeter } from './frame-meter';
import { playProofRun, RECORDED_PROOF } from './proof-run';

/** A cue for each pulse that a host has, weakest first. */
export const TRIAL_CUES: readonly HapticCue[] = ['tier', 'kill', 'volley', 'over'];

const TRIAL_SOUNDS = [sounds.KILL, sounds.CHIP, sounds.MISS, sounds.chargeTick(10), sounds.tierTone(1)].concat(
  WEAPON_LOOKS.map((look) => sounds.fire(TUNING.tiers[2], look)),
  [sounds.WARNING, sounds.SHRUG, sounds.SHATTER, sounds.BOSS_DOWN],
  [sounds.volley(3), sounds.SURGE, sounds.OVER, sounds.RECORD, sounds.CLICK],
);
const TRIAL_KEY = 'charge-volley.check';
const METER_SECONDS = 1;
const LINE_CHARS = 52;
const MOST_ERRORS = 6;
const NOTHING = '-';

/** Outside text, cut to length, in the characters that the font is sure to have. */
function printable(text: string | undefined, mostChars = LINE_CHARS): string {
  return (text ?? NOTHING)
    .slice(0, mostChars)
    .replace(/\s+/g, ' ')
    .replace(/[^ -~]/g, '?');
}

function edgesOf(rect: RectPt | undefined): string {
  return rect ? [rect.left, rect.top, rect.right, rect.bottom].map(measure).join(' ') : NOTHING;
}

function measure(value: number | undefined): string {
  return value !== undefined && Number.isFinite(value) ? String(Math.round(100 * value) / 100) : NOTHING;
}

/** What a debug build measures and lets a tester try. Its trials ignore the player's switches. */
export class DeviceCheck {
  device: DeviceReport = {};
  readonly playtest: Playtest;
  private readonly inPlay = new FrameMeter();
  private lastSecond = new FrameMeter();
  private thisSecond = new FrameMeter();
  private wasPlaying = false;
  private proof: string | null = null;
  private link: Link | null = null;
  private trials = 0;
  private soundsTried = 0;
  private readonly tried = { sound: NOTHING, storage: NOTHING, share: NOTHING };

  constructor(
    private readonly platform: Platform,
    private readonly text: Translate,
  ) {
    this.playtest = new Playtest(platform);
    platform.lifecycle.onLink((link) => (this.link = link));
  }

  countFrame(frameSeconds: number, drawCalls: number, isPlaying: boolean): void {
    // The first frame of play is timed from before it, which can be a spell in the background.
    if (isPlaying && this.wasPlaying) this.inPlay.count(frameSeconds, drawCalls);
    this.wasPlaying = isPlaying;
    this.thisSecond.count(frameSeconds, drawCalls);
    if (this.thisSecond.seconds < METER_SECONDS) return;
    this.lastSecond = this.thisSecond;
    this.thisSecond = new FrameMeter();
  }

  /** Each time its screen comes up. */
  refresh(): void {
    this.device = this.platform.readDevice();
    this.proof ??= playProofRun();
  }

  /** Plays the next of the game's sounds. */
  trySound(): void {
    const sound = TRIAL_SOUNDS[this.soundsTried++ % TRIAL_SOUNDS.length] ?? sounds.KILL;
    this.platform.speaker.play(sound);
    this.tried.sound = sound.id;
  }

  /** Writes a key of its own, and reads it back. */
  tryStorage(): void {
    const { store } = this.platform;
    const sample = `蓄力 ${++this.trials}`;
    const read = store.write(TRIAL_KEY, sample) ? store.read(TRIAL_KEY) : null;
    this.tried.storage = read?.kind === 'text' && read.text === sample ? 'ok' : 'failed';
  }

  /** The card carries a link, which the report shows on the phone that opens it. */
  tryShare(card: ShareCard): void {
    const query = `check=${++this.trials}`;
    this.platform.sharing.share({ ...card, query }, (outcome) => (this.tried.share = `${outcome} ${query}`));
  }

  get proofHolds(): boolean {
    return this.proof === RECORDED_PROOF;
  }

  proofLine(): string {
    const values = { result: this.proof ?? NOTHING, recorded: RECORDED_PROOF };
    return this.text(this.proofHolds ? 'proofHolds' : 'proofDiffers', values);
  }

  reportLines(engine: string): string[] {
    const { text, device, link } = this;
    const frames = ({ fps, worstMs, drawCalls }: FrameMeter): string => text('frames', { fps, worstMs, drawCalls });
    const fields = Object.entries(link ?? {}).map(([key, value]) => `${key}=${value}`);
    return [
      text('framesNow', { frames: frames(this.lastSecond) }),
      text('framesInPlay', { frames: this.inPlay.seconds > 0 ? frames(this.inPlay) : NOTHING }),
      text(device.isHighPerformance ? 'fastHostFacts' : 'hostFacts', {
        host: printable(device.host, 24),
        library: printable(device.library, 22),
      }),
      text('deviceFacts', { device: printable(device.device, 44) }),
      text('windowFacts', {
        window: `${measure(device.widthPt)} × ${measure(device.heightPt)} @${measure(device.pixelRatio)}`,
        engine,
      }),
      text('safeAreaFacts', { edges: edgesOf(device.safeArea) }),
      text('capsuleFacts', { edges: edgesOf(device.capsule) }),
      text('trialFacts', { sound: this.tried.sound, storage: this.tried.storage }),
      text('shareFacts', { share: this.tried.share, link: link ? printable(fields.join('&'), 24) : NOTHING }),
    ];
  }

  /** Newest first, each on at most two lines. */
  /** Their label is in the system's font, so they may be in any language. */
  errorLines(): string[] {
    const lines = this.platform.errors.recent
      .slice(0, MOST_ERRORS)
      .map(({ text, count }) => `${count}x ${text}`.replace(/\s+/g, ' ').slice(0, 2 * LINE_CHARS));
    return lines.length > 0 ? lines : [this.text('noErrors')];
  }
}
