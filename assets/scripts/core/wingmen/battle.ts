import { FIRST_SKILLS, FirstBot } from '../bots/first-bot';
import type { RunEvent } from '../events';
import type { Run } from '../run';
import { bossEffect } from '../shot/shot';
import type { Pilot } from './wingmen-tuning';

/** It came home, fell after beating every boss that came, fell before one came, or lost to one. */
export type Ending = 'home' | 'victory' | 'fallen' | 'routed';

/** The save names these by place. */
export const ENDINGS: readonly Ending[] = ['home', 'victory', 'fallen', 'routed'];

export type Act = 'launch' | 'kill' | 'volley' | 'miss' | 'bossHit' | 'bossDown';

/** A pilot's run. Its seed and the player's answers decide it, and nothing else: not time, and not who is looking. */
export class Battle {
  ending: Ending | null = null;
  lastAct: Act = 'launch';
  private warnings = 0;
  private readonly bot: FirstBot;

  constructor(
    readonly run: Run,
    pilot: Pilot,
    seed: number,
    /** How many bosses the player has said to face. */
    public faced = 0,
  ) {
    this.bot = new FirstBot(run, { skill: FIRST_SKILLS[pilot.bot], seed });
    this.steer();
  }

  /** It waits at each boss's warning: face it, or come home? */
  get isAsking(): boolean {
    return this.ending === null && this.warnings > this.faced;
  }

  get isFlying(): boolean {
    return this.ending === null && !this.isAsking;
  }

  get bossesBeaten(): number {
    return this.run.fight?.beaten ?? 0;
  }

  answer(faces: boolean): void {
    if (!this.isAsking) return;
    if (faces) this.faced++;
    else this.ending = 'home';
  }

  /** Plays one step. Call it only while the battle is flying. */
  advance(): readonly RunEvent[] {
    const events = this.run.advance();
    this.note(events);
    return events;
  }

  /** For one who steps the run themselves: call it after each step. */
  note(events: readonly RunEvent[]): void {
    for (const event of events) {
      if (event.kind === 'warning') this.warnings++;
      if (event.kind === 'escape') this.ending = 'routed';
      if (event.kind === 'miss') this.lastAct = 'miss';
      if (event.kind !== 'shot') continue;
      const [onBoss, { kills }] = [bossEffect(event.shot), event.shot];
      if (onBoss) this.lastAct = onBoss === 'kill' ? 'bossDown' : 'bossHit';
      else if (kills > 0) this.lastAct = kills > 1 ? 'volley' : 'kill';
    }
    const { isOver, fight } = this.run;
    if (isOver)
      this.ending = (fight?.met ?? 0) > this.bossesBeaten ? 'routed' : this.bossesBeaten ? 'victory' : 'fallen';
    this.steer();
  }

  private steer(): void {
    const input = this.ending ? null : this.bot.act();
    if (input) this.run.feed(input);
  }
}
