import { STEPS_PER_SECOND } from '../clock';
import { lengthOf } from '../field';
import type { Point } from '../field';
import type { RunInput } from '../input';
import { Round } from '../round';
import { ESCAPE_TUNING } from './escape-tuning';
import type { EscapeTuning } from './escape-tuning';
import { hitboxPx, layGates } from './gates';
import type { Gate } from './gates';

export type FlightEvent = 'tap' | 'gate' | 'crash';

/** The pod keeps to this column, and the walls come to it. */
export const POD_START: Point = { x: 200, y: 620 };

/** One flight of Escape. */
export class Flight extends Round<FlightEvent> {
  readonly gates: readonly Gate[];
  y = POD_START.y;
  /** Downward. */
  speedPxPerSecond = 0;
  flownPx = 0;
  /** Null while it hovers. */
  tappedStep: number | null = null;

  constructor(
    readonly seed: number,
    readonly tuning: EscapeTuning = ESCAPE_TUNING,
  ) {
    super();
    this.gates = layGates(seed, POD_START.y, tuning);
  }

  /** The first that the pod has not left behind. */
  get nextGate(): Gate | undefined {
    return this.gates[this.kills];
  }

  protected take({ kind }: RunInput): void {
    if (kind !== 'press') return;
    this.speedPxPerSecond = -this.tuning.tapPxPerSecond;
    this.tappedStep = this.step;
    this.events.push('tap');
  }

  protected pass(): void {
    const { tuning, nextGate: gate } = this;
    if (this.tappedStep === null || !gate) return;
    const gain = tuning.gravityPxPerSecond2 / STEPS_PER_SECOND;
    this.speedPxPerSecond = Math.min(tuning.terminalPxPerSecond, this.speedPxPerSecond + gain);
    this.y = Math.max(tuning.ceilingY, this.y + this.speedPxPerSecond / STEPS_PER_SECOND);
    this.flownPx += tuning.scrollPxPerSecond / STEPS_PER_SECOND;

    const { wallRadiusPx } = tuning;
    const reachPx = wallRadiusPx + hitboxPx(tuning);
    const pastPx = this.flownPx - gate.atPx;
    const toEndPx = Math.max(0, gate.gapPx / 2 + wallRadiusPx - Math.abs(this.y - gate.middleY));
    if (lengthOf(pastPx, toEndPx) < reachPx || this.y + hitboxPx(tuning) > tuning.groundY) {
      this.misses = 1;
      this.outcome = 'lost';
      this.events.push('crash');
    } else if (pastPx >= reachPx) {
      this.score = ++this.kills;
      if (!this.nextGate) this.outcome = 'won';
      this.events.push('gate');
    }
  }
}
