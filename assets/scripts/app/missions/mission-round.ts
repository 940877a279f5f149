import { STEPS_PER_SECOND } from '../../core/clock';
import { TURRET } from '../../core/field';
import type { Point } from '../../core/field';
import type { InputKind } from '../../core/input';
import type { Round } from '../../core/round';
import type { Gun } from '../../core/shot/gun';
import type { ShareCard } from '../../platform/contracts';
import type { ScreenId } from '../navigation/screens';
import type { Activity } from '../play/activity';
import type { FieldEffect } from '../play/field-effect';
import type { Services } from '../play/services';
import { OVER } from '../play/sounds';
import { Stepper } from '../runs/stepper';
import type { Action, Stake, Summary } from '../runs/summary';
import type { CardStyle } from '../sharing/card-layout';
import type { Palette } from '../themes/theme';
import { withVerdict } from './duel';
import type { Duel } from './duel';
import { missionCard } from './mission-card';
import type { MissionBoast } from './mission-card';

/** What the HUD shows of a round. A part that is left out is hidden. */
export interface Readout {
  readonly count: string;
  readonly underCount: string;
  readonly hearts?: number;
  readonly clock?: string;
  readonly isUrgent?: boolean;
  readonly underClock: string;
  readonly hint: string;
  readonly isHintUrgent?: boolean;
}

/** What a round came to. */
export interface Conclusion {
  readonly summary: Summary;
  readonly boast: MissionBoast;
  /** If it was played from a card. */
  readonly duel?: Duel;
}

/** A round of a side mission as an activity: it steps the rules, and lets the end be seen before the result. */
export abstract class MissionRound<Event, Rules extends Round<Event> = Round<Event>> implements Activity {
  readonly live = null;
  readonly turretScale = 0.56;
  gun?: Gun;
  summary: Summary | null = null;
  /** Since the rules ended. */
  outroSeconds = 0;

  protected readonly stepper: Stepper<Event>;
  private conclusion: Conclusion | null = null;

  constructor(
    readonly rules: Rules,
    protected readonly services: Services,
  ) {
    this.stepper = new Stepper(rules, (events) => this.afterStep(events));
  }

  /** Its board, and `roundHud`. */
  abstract readonly screenParts: readonly ScreenId[];
  /** The round on someone's card, if it was started from one. */
  protected abstract readonly rival?: object;
  abstract get readout(): Readout;

  get standing(): string {
    return this.rival ? this.services.text('rowChallenge', { setup: this.state }) : this.state;
  }

  get stake(): Stake | undefined {
    return this.rules.isOver ? undefined : this.soFar;
  }

  /** The pause screen's way out says what it does. */
  get exit(): Action {
    return { label: this.services.text('endRound'), act: () => this.onward.act() };
  }

  /** For drawing: it blends between steps, and runs on after the end. */
  get seconds(): number {
    return (this.rules.step - this.lagSteps) / STEPS_PER_SECOND + this.outroSeconds;
  }

  get lagSteps(): number {
    return this.stepper.lagSteps;
  }

  protected get palette(): Palette {
    return this.services.loadout.theme.palette;
  }

  /** The mission's name and how the round stands, in one line. */
  protected abstract get state(): string;

  /** What ending it now would leave, if it has begun. */
  protected abstract get soFar(): Stake | undefined;

  /** The way to the mission's own screen. */
  protected abstract get onward(): Action;

  /** How long the field is shown after the end. */
  protected abstract get outroLengthSeconds(): number;

  abstract again(): void;

  /** For drawing, too. */
  secondsSince(step: number): number {
    return this.seconds - step / STEPS_PER_SECOND;
  }

  touch(kind: InputKind, at: Point): void {
    if (!this.rules.isOver) this.stepper.touch(kind, at);
    if (kind === 'press') this.services.platform.touch.yieldToNextFinger();
  }

  frame(seconds: number): void {
    if (this.rules.isOver) this.outroSeconds += seconds;
    this.stepper.frame(seconds);
    if (!this.conclusion || this.outroSeconds < this.outroLengthSeconds) return;
    this.summary = withVerdict(this.conclusion.summary, this.conclusion.duel, this.services.text);
    this.services.playfield.finish();
  }

  pause(): void {
    this.touch('cancel', TURRET);
  }

  card(style: CardStyle): ShareCard | null {
    return this.conclusion && missionCard(this.conclusion.boast, style, this.conclusion.duel);
  }

  protected afterStep(events: readonly Event[]): void {
    for (const event of events) this.answer(event);
    if (!this.rules.isOver) return;
    // At once, so that leaving before the result loses nothing.
    this.conclusion = this.conclude();
    if (this.rules.outcome === 'won') return;
    this.services.feedback.sound(OVER);
    this.services.feedback.haptic('over');
    this.showEffect({ kind: 'jolt' });
  }

  protected showEffect(...effects: FieldEffect[]): void {
    this.services.playfield.effects.push(...effects);
  }

  /** Gives an event its sound, haptic and effects. */
  protected abstract answer(event: Event): void;

  /** Keeps the records of a round that has ended. */
  protected abstract conclude(): Conclusion;
}
