import { STEPS_PER_SECOND } from './clock';
import { InputQueue } from './input';
import type { RunInput } from './input';

/** Rules that take input and advance in fixed steps: a run, or a round. */
export interface Stepped<Event> {
  /** The step that `advance` plays next. */
  readonly step: number;
  readonly isOver: boolean;
  /** While it is, `advance` does nothing, and so no time passes. */
  readonly isWaiting?: boolean;
  /** Queues input for this step or a later one. */
  feed(input: RunInput): void;
  /** Plays one step. The next call reuses the returned list. */
  advance(): readonly Event[];
}

/** One go at a side mission. Unlike a run, it can be won. */
export abstract class Round<Event> implements Stepped<Event> {
  step = 0;
  score = 0;
  /** What it counts: meteors freed, rocks cleared or gates passed. */
  kills = 0;
  misses = 0;
  outcome: 'won' | 'lost' | null = null;

  protected readonly events: Event[] = [];
  private readonly inputs = new InputQueue();

  get seconds(): number {
    return this.step / STEPS_PER_SECOND;
  }

  get isOver(): boolean {
    return this.outcome !== null;
  }

  feed(input: RunInput): void {
    this.inputs.add(input, this.step);
  }

  advance(): readonly Event[] {
    const { events, inputs, step } = this;
    events.length = 0;
    if (this.isOver) return events;
    for (let input = inputs.take(step); input && !this.isOver; input = inputs.take(step)) this.take(input);
    if (!this.isOver) this.pass();
    this.step++;
    return events;
  }

  protected abstract take(input: RunInput): void;

  /** What a step does after its input. */
  protected pass(): void {}
}
