import { STEPS_PER_SECOND } from '../clock';
import type { Point } from '../field';
import type { RunInput } from '../input';
import { Random } from '../random';
import { Round } from '../round';
import { beamTo } from '../shot/aim';
import type { Gun } from '../shot/gun';
import { NO_DAMAGE } from '../shot/shot';
import type { Shot } from '../shot/shot';
import type { Tier } from '../tuning-types';
import { Trigger } from '../turret/trigger';
import { LASER } from '../weapons/laser';
import { DRILL, ORE_TUNING } from './ore-tuning';
import type { Seam } from './ore-tuning';
import { countOf, deal, dropped, heap, isUncovered, isWithin } from './pile';
import type { Ore } from './pile';

export type Tool = 'undo' | 'shuffle';

/** A tool is a press far outside any screen, so that its button and a bot use the same input as a finger. */
export const TOOL_SPOTS: Readonly<Record<Tool, Point>> = {
  undo: { x: 0, y: -100_000 },
  shuffle: { x: 1, y: -100_000 },
};

export type DigEvent =
  | { readonly kind: 'tier'; readonly tier: Tier }
  | { readonly kind: 'drill'; readonly tier: Tier; readonly at: Point; readonly cut: readonly Ore[] }
  | { readonly kind: 'covered'; readonly rock: Ore }
  /** `slot` is where the first of them lay in the tray. */
  | { readonly kind: 'triple'; readonly rocks: readonly Ore[]; readonly slot: number; readonly points: number }
  | { readonly kind: 'second' }
  | { readonly kind: Tool };

interface Before {
  readonly cut: readonly Ore[];
  readonly tray: readonly Ore[];
  readonly score: number;
  readonly kills: number;
}

/** One round of Ore Rush. */
export class Dig extends Round<DigEvent> implements Gun {
  readonly tuning = DRILL;
  readonly weapon = LASER;
  readonly trigger = new Trigger(DRILL);
  /** Lowest layer first. */
  readonly rocks: readonly Ore[];
  /** Each change makes a new list. */
  tray: readonly Ore[] = [];

  private readonly random: Random;
  private readonly unused = { undo: true, shuffle: true };
  private beforeShot: Before | null = null;

  constructor(
    readonly seed: number,
    readonly seam: Seam,
  ) {
    super();
    this.random = new Random(seed);
    this.rocks = heap(seam, this.random);
    const triples = Array.from({ length: this.targetTriples }, (_, place) => place % seam.kinds);
    deal(this.rocks, [], triples, seam, this.random);
  }

  get triples(): number {
    return this.kills / ORE_TUNING.alike;
  }

  get targetTriples(): number {
    return this.rocks.length / ORE_TUNING.alike;
  }

  get secondsLeft(): number {
    return Math.ceil(this.seam.seconds - this.seconds);
  }

  get isTrayFull(): boolean {
    return this.tray.length === ORE_TUNING.traySlots;
  }

  /** The rocks that a release would take now, top first. */
  get cut(): Ore[] {
    const stack = this.stackAt(this.trigger.aim);
    return stack[0] && isUncovered(stack[0]) ? stack.slice(0, 1 + DRILL.tiers.indexOf(this.trigger.tier)) : [];
  }

  isSpent(tool: Tool): boolean {
    return !this.unused[tool];
  }

  canUse(tool: Tool): boolean {
    return this.unused[tool] && !this.isOver && (tool === 'shuffle' || this.beforeShot !== null);
  }

  previewShot(): Shot {
    const { aim, tier } = this.trigger;
    const beam = beamTo(aim, tier, DRILL);
    return { tier, direction: beam.direction, beams: [beam], ...NO_DAMAGE };
  }

  protected take(input: RunInput): void {
    if (input.y !== TOOL_SPOTS.undo.y) this.trigger.apply(input);
    else if (input.kind === 'press') this.use(input.x === TOOL_SPOTS.undo.x ? 'undo' : 'shuffle');
    // At once, because the trigger keeps only one of two taps that come in the same step.
    if (input.kind === 'release') this.advanceTrigger();
  }

  protected pass(): void {
    const { step } = this;
    this.advanceTrigger();
    if (this.isOver || (step + 1) % STEPS_PER_SECOND > 0) return;
    this.events.push({ kind: 'second' });
    if (step + 1 >= this.seam.seconds * STEPS_PER_SECOND) this.lose();
  }

  private advanceTrigger(): void {
    const { trigger } = this;
    const act = trigger.advance(this.step);
    if (act === 'tier' && trigger.heldSteps > 0) this.events.push({ kind: 'tier', tier: trigger.tier });
    if (act === 'fire') this.drill();
  }

  private stackAt(point: Point): Ore[] {
    // Half a pixel over, so that a point on the line between two rocks belongs to one of them.
    const at = { x: point.x + 0.5, y: point.y + 0.5 };
    return this.rocks.filter((rock) => !rock.isTaken && isWithin(rock, at, ORE_TUNING.pile.rockPx / 2)).reverse();
  }

  private drill(): void {
    const { cut, tray, score, kills, events } = this;
    const { tier, aim } = this.trigger;
    const [top] = this.stackAt(aim);
    if (top && cut.length === 0) events.push({ kind: 'covered', rock: top });
    if (cut.length === 0) return;
    this.beforeShot = { cut, tray, score, kills };
    events.push({ kind: 'drill', tier, at: aim, cut });
    for (const rock of cut)
      if (!this.isOver) this.drop(rock, cut.length > 1 ? ORE_TUNING.drilledPoints : ORE_TUNING.triplePoints);
  }

  private drop(rock: Ore, points: number): void {
    const slot = this.tray.findIndex(({ kind }) => kind === rock.kind);
    const { tray, cleared } = dropped(this.tray, rock);
    rock.isTaken = true;
    this.tray = tray;
    if (this.isTrayFull) this.lose();
    if (cleared.length === 0) return;
    this.kills += cleared.length;
    this.score += points;
    this.events.push({ kind: 'triple', rocks: cleared, slot, points });
    if (this.kills < this.rocks.length) return;
    this.score += this.secondsLeft * ORE_TUNING.pointsPerSecondLeft;
    this.outcome = 'won';
  }

  private lose(): void {
    this.misses = 1;
    this.outcome = 'lost';
  }

  private use(tool: Tool): void {
    if (!this.canUse(tool)) return;
    if (tool === 'shuffle') this.shuffle();
    else if (this.beforeShot) this.takeBack(this.beforeShot);
    this.unused[tool] = false;
    this.beforeShot = null;
    this.events.push({ kind: tool });
  }

  private takeBack({ cut, tray, score, kills }: Before): void {
    for (const rock of cut) rock.isTaken = false;
    [this.tray, this.score, this.kills] = [tray, score, kills];
  }

  private shuffle(): void {
    const left = this.rocks.filter(({ isTaken }) => !isTaken);
    const triples: number[] = [];
    for (let kind = 0; kind < this.seam.kinds; kind++)
      for (let count = countOf(kind, left); count >= ORE_TUNING.alike; count -= ORE_TUNING.alike) triples.push(kind);
    deal(this.rocks, this.tray, triples, this.seam, this.random);
  }
}
