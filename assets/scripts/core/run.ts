import { aimDirection, isBetterHit, NO_HIT, traceShot } from './beam';
import type { Shot } from './beam';
import { BossFight } from './boss';
import { STEPS_PER_SECOND } from './clock';
import type { RunEvent } from './events';
import { TURRET } from './field';
import type { Gun } from './gun';
import { InputQueue } from './input';
import type { RunInput } from './input';
import { pathX } from './meteor';
import type { Convoy, Meteor, Target } from './meteor';
import type { Stepped } from './round';
import { Sky } from './sky';
import { Trigger } from './trigger';
import { TUNING } from './tuning';
import type { Pace, Tuning } from './tuning';
import { checkTuning } from './tuning-check';
import { LASER } from './weapons/laser';
import { armedWith } from './weapons/weapon';
import type { Weapon } from './weapons/weapon';

export interface RunSettings {
  readonly seed: number;
  readonly pace: Pace;
  readonly tuning?: Tuning;
  readonly weapon?: Weapon;
}

/** One run. Settings and input go in; state and events come out. */
export class Run implements Stepped<RunEvent>, Gun {
  /** With the weapon's tiers. */
  readonly tuning: Tuning;
  readonly weapon: Weapon;
  /** Null in Endless. */
  readonly fight: BossFight | null;
  readonly sky: Sky;
  readonly trigger: Trigger;
  /** Those in the field, oldest first, which is also lowest first. */
  readonly meteors: Meteor[] = [];
  step = 0;
  score = 0;
  kills = 0;
  misses = 0;
  bestShot: Shot | null = null;
  /** The shot that destroyed the latest boss. */
  finishingShot: Shot | null = null;
  /** The input that the latest step took. The next one reuses the list. */
  readonly played: RunInput[] = [];

  private newestMeteorId = 0;
  private readonly inputs = new InputQueue();
  private readonly events: RunEvent[] = [];

  constructor({ seed, pace, tuning = TUNING, weapon = LASER }: RunSettings) {
    checkTuning(tuning, pace, weapon);
    this.weapon = weapon;
    this.tuning = armedWith(weapon, tuning);
    // The sky never hears of the weapon.
    this.sky = new Sky(seed, pace, tuning);
    this.fight = pace.boss ? new BossFight(seed, pace.boss, tuning) : null;
    this.trigger = new Trigger(this.tuning);
  }

  /** The meteors, and any boss. */
  get targets(): readonly Target[] {
    const boss = this.fight?.boss;
    return boss ? [boss as Target].concat(this.meteors) : this.meteors;
  }

  get seconds(): number {
    return this.step / STEPS_PER_SECOND;
  }

  get isOver(): boolean {
    return this.misses >= this.tuning.missesPerRun;
  }

  feed(input: RunInput): void {
    this.inputs.add(input, this.step);
  }

  previewShot(): Shot {
    const { trigger, tuning } = this;
    return traceShot(this.targets, aimDirection(trigger.aim, tuning), trigger.tier, tuning, this.weapon);
  }

  /** How many of a convoy are neither destroyed nor past, those still above the field included. */
  leftOf(convoy: Convoy): number {
    const toCome = Math.max(0, convoy.tailId - this.newestMeteorId);
    return this.meteors.reduce((count, meteor) => count + (meteor.convoy === convoy ? 1 : 0), toCome);
  }

  advance(): readonly RunEvent[] {
    const { events, played, trigger } = this;
    events.length = played.length = 0;
    if (this.isOver) return events;

    for (let input = this.inputs.take(this.step); input; input = this.inputs.take(this.step)) {
      played.push(input);
      trigger.apply(input);
    }
    // The beam goes first, so that it hits the meteors where the player last saw them.
    const act = trigger.advance(this.step);
    if (act === 'fire') this.fire();
    if (act === 'tier') events.push({ kind: 'tier', tier: trigger.tier });

    this.step++;
    this.dropMeteors();
    const meteor = this.sky.advanceTo(this.step);
    if (meteor) {
      this.meteors.push(meteor);
      this.newestMeteorId = meteor.id;
      events.push({ kind: 'enter', meteor });
    }
    if (this.sky.surgeStep === this.step) events.push({ kind: 'surge' });
    const bossEvent = this.fight?.advanceTo(this.step);
    if (bossEvent) events.push(bossEvent);
    if (bossEvent?.kind === 'escape')
      this.misses = Math.min(this.tuning.missesPerRun, this.misses + this.tuning.boss.missesPerEscape);
    this.countMisses();
    return events;
  }

  private fire(): void {
    const shot = this.previewShot();
    for (const { targetId, beam, effect } of shot.strikes) {
      const target = this.targets.find(({ id }) => id === targetId);
      if (!target || effect === 'shrug') continue;
      if (target.shields) target.shields--;
      else target.health = Math.max(0, target.health - (shot.beams[beam]?.power ?? 0));
      if (effect !== 'kill') continue;
      if (target.size === 'boss') this.finishingShot = shot;
      else
        this.meteors.splice(
          this.meteors.findIndex(({ id }) => id === targetId),
          1,
        );
    }
    this.kills += shot.kills;
    this.score += shot.points;
    if (isBetterHit(shot, this.bestShot ?? NO_HIT)) this.bestShot = shot;
    this.events.push({ kind: 'shot', shot });
  }

  private dropMeteors(): void {
    const fallPx = this.sky.fall.distanceAt(this.step);
    for (const meteor of this.meteors) {
      meteor.y = fallPx - meteor.entryFallPx;
      meteor.x = pathX(meteor, meteor.y);
    }
  }

  private countMisses(): void {
    for (let meteor = this.meteors[0]; meteor && meteor.y > TURRET.y && !this.isOver; meteor = this.meteors[0]) {
      this.meteors.shift();
      this.misses++;
      this.events.push({ kind: 'miss', meteor });
    }
    if (this.isOver) this.events.push({ kind: 'over' });
  }
}
