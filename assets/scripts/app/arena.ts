import type { RunEvent } from '../core/events';
import type { Gun } from '../core/gun';
import type { Platform } from '../platform/contracts';
import type { Activity, Feature } from './activity';
import type { Feedback } from './feedback';
import type { Flourish } from './flourish';
import type { Flow } from './flow';
import type { LiveRun } from './live-run';
import { Theatre } from './replay/theatre';
import { RECORD } from './sounds';

/** A clip runs on this long past the end, so that it ends on the score. */
const CLIP_TAIL_SECONDS = 1.2;

/** Holds what is in the field. It starts, pauses and ends any activity alike. */
export class Arena {
  activity: Activity | null = null;
  readonly theatre: Theatre;
  /** The time that the field is animated by. It stands still during a pause. */
  seconds = 0;
  /** What happened in the field during the latest frame. */
  readonly events: RunEvent[] = [];
  readonly flourishes: Flourish[] = [];
  /** The game was closed on this activity, and the player has not yet gone on with it. */
  isCutOff = false;

  constructor(
    private readonly flow: Flow,
    private readonly platform: Platform,
    private readonly feedback: Feedback,
    watchersFeedback: Feedback,
  ) {
    this.theatre = new Theatre(flow, (run, events) => {
      this.events.push(...events);
      watchersFeedback.afterStep(run, events);
    });
  }

  get feature(): Feature | null {
    return this.theatre.broadcast ?? this.activity;
  }

  /** The run in the field, which may be a replay or a broadcast. */
  get live(): LiveRun | null {
    return (this.theatre.showing?.playback ?? this.feature)?.live ?? null;
  }

  /** The player's activity, unless something that they watch has the field. */
  get inField(): Activity | null {
    return this.theatre.showing || this.theatre.broadcast ? null : this.activity;
  }

  get gun(): Gun | null {
    return this.live?.run ?? this.inField?.gun ?? null;
  }

  /** Whether the field is what the player is looking at, and not the back of a menu. */
  get isInFront(): boolean {
    const { screen } = this.flow;
    return screen === 'play' || screen === 'replay' || screen === this.theatre.broadcast?.screen;
  }

  get isUnderWay(): boolean {
    return this.activity?.summary === null;
  }

  get isPaused(): boolean {
    return this.isUnderWay && this.flow.screen !== 'play';
  }

  frame(seconds: number): void {
    const { flow, activity, platform } = this;
    const playback = this.theatre.showing?.playback;
    this.events.length = this.flourishes.length = 0;
    if (!this.isPaused || !this.inField) this.seconds += seconds * (playback?.rate ?? 1);
    platform.recorder?.frame(seconds);
    (playback ?? (flow.screen === 'play' ? activity : null))?.frame(seconds);
    if (activity?.summary && flow.seconds > CLIP_TAIL_SECONDS) platform.recorder?.end();
  }

  play(activity: Activity): void {
    this.leave();
    this.activity = activity;
    this.platform.recorder?.begin();
    this.flow.show('play');
  }

  /** Puts up an activity that the game was closed on, paused. */
  offer(activity: Activity): void {
    this.activity = activity;
    this.isCutOff = true;
    this.flow.show('pause');
  }

  halt(): void {
    this.platform.touch.forget();
    if (this.theatre.showing) this.theatre.showing.playback.isPaused = true;
    if (this.flow.screen !== 'play') return;
    this.activity?.pause();
    this.flow.show('pause');
  }

  resume(): void {
    if (this.isCutOff) this.platform.recorder?.begin();
    this.isCutOff = false;
    this.flow.show('play');
  }

  /** For a feature that has just made its summary. */
  finish(): void {
    this.platform.touch.forget();
    if (this.feature?.summary?.isTriumph) this.feedback.sound(RECORD);
    this.flow.show('result');
  }

  leave(): void {
    this.activity?.leave?.();
    this.clear();
  }

  /** Empties the field, and tells nobody. */
  clear(): void {
    this.activity = this.theatre.showing = this.theatre.broadcast = null;
    this.isCutOff = false;
    this.events.length = this.flourishes.length = 0;
    this.platform.recorder?.end();
  }
}
