import type { RunEvent } from '../../core/events';
import type { Gun } from '../../core/gun';
import type { Platform } from '../../platform/contracts';
import type { FieldEffect } from '../effects/field-effect';
import type { Feedback } from '../feedback/feedback';
import { RECORD } from '../feedback/sounds';
import type { Router } from '../navigation/router';
import { ReplayViewer } from '../replays/replay-viewer';
import type { LiveRun } from '../runs/live-run';
import type { Activity, FieldContent } from './activity';

/** A clip runs on this long past the end, so that it ends on the score. */
const CLIP_TAIL_SECONDS = 1.2;

/** Holds what is in the field. It starts, pauses and ends any activity alike. */
export class Playfield {
  activity: Activity | null = null;
  readonly replayViewer: ReplayViewer;
  /** The time that the field is animated by. It stands still during a pause. */
  seconds = 0;
  /** What happened in the field during the latest frame. */
  readonly events: RunEvent[] = [];
  readonly effects: FieldEffect[] = [];
  /** The game was closed on this activity, and the player has not yet gone on with it. */
  isCutOff = false;

  constructor(
    private readonly router: Router,
    private readonly platform: Platform,
    private readonly feedback: Feedback,
    watchersFeedback: Feedback,
  ) {
    this.replayViewer = new ReplayViewer(router, (run, events) => {
      this.events.push(...events);
      watchersFeedback.afterStep(run, events);
    });
  }

  get content(): FieldContent | null {
    return this.replayViewer.broadcast ?? this.activity;
  }

  /** The run in the field, which may be a replay or a broadcast. */
  get live(): LiveRun | null {
    return (this.replayViewer.showing?.playback ?? this.content)?.live ?? null;
  }

  /** The player's activity, unless something that they watch has the field. */
  get inField(): Activity | null {
    return this.replayViewer.showing || this.replayViewer.broadcast ? null : this.activity;
  }

  get gun(): Gun | null {
    return this.live?.run ?? this.inField?.gun ?? null;
  }

  /** Whether the field is what the player is looking at, and not the back of a menu. */
  get isInFront(): boolean {
    const { screen } = this.router;
    return screen === 'play' || screen === 'replay' || screen === this.replayViewer.broadcast?.screen;
  }

  get isUnderWay(): boolean {
    return this.activity?.summary === null;
  }

  get isPaused(): boolean {
    return this.isUnderWay && this.router.screen !== 'play';
  }

  frame(seconds: number): void {
    const { router, activity, platform } = this;
    const playback = this.replayViewer.showing?.playback;
    this.events.length = this.effects.length = 0;
    if (!this.isPaused || !this.inField) this.seconds += seconds * (playback?.rate ?? 1);
    platform.recorder?.frame(seconds);
    (playback ?? (router.screen === 'play' ? activity : null))?.frame(seconds);
    if (activity?.summary && router.seconds > CLIP_TAIL_SECONDS) platform.recorder?.end();
  }

  play(activity: Activity): void {
    this.leave();
    this.activity = activity;
    this.platform.recorder?.begin();
    this.router.show('play');
  }

  /** Puts up an activity that the game was closed on, paused. */
  offer(activity: Activity): void {
    this.activity = activity;
    this.isCutOff = true;
    this.router.show('pause');
  }

  halt(): void {
    this.platform.touch.forget();
    if (this.replayViewer.showing) this.replayViewer.showing.playback.isPaused = true;
    if (this.router.screen !== 'play') return;
    this.activity?.pause();
    this.router.show('pause');
  }

  resume(): void {
    if (this.isCutOff) this.platform.recorder?.begin();
    this.isCutOff = false;
    this.router.show('play');
  }

  /** For a content that has just made its summary. */
  finish(): void {
    this.platform.touch.forget();
    if (this.content?.summary?.isTriumph) this.feedback.sound(RECORD);
    this.router.show('result');
  }

  leave(): void {
    this.activity?.leave?.();
    this.clear();
  }

  /** Empties the field, and tells nobody. */
  clear(): void {
    this.activity = this.replayViewer.showing = this.replayViewer.broadcast = null;
    this.isCutOff = false;
    this.events.length = this.effects.length = 0;
    this.platform.recorder?.end();
  }
}
