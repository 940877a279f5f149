import type { Point } from './field';
import type { AnyInput, InputKind, ModeInput } from './input';
import type { Run } from './run';

/** A `glide` is an aim that stands for those before it: the finger is taken to have come straight from the last mark. */
export interface FingerMark extends Point {
  readonly step: number;
  readonly kind: InputKind | 'glide';
}

export type TapeMark = FingerMark | ModeInput;

/** A moving finger leaves a mark about this often, which is 100 ms. */
const GLIDE_STEPS = 12;

/** Records a run's input. Only the last aim before a shot can change a run, so the others are thinned. */
export class Tape {
  readonly marks: TapeMark[] = [];
  private shotStep = -1;

  /** Call after each step. */
  record({ played, step }: Run, hasFired: boolean): void {
    if (played.length > 0) for (const input of played) this.add(input);
    if (hasFired) this.shotStep = step - 1;
  }

  private add(input: AnyInput): void {
    const { marks } = this;
    const last = marks[marks.length - 1];
    const from = marks[marks.length - 2];
    const fromStep = from && from.kind !== 'choose' ? from.step : -Infinity;
    const isMoving = input.kind === 'aim' && (last?.kind === 'aim' || last?.kind === 'glide');
    if (isMoving && fromStep > this.shotStep && input.step - fromStep <= GLIDE_STEPS)
      marks[marks.length - 1] = { step: input.step, kind: 'glide', x: input.x, y: input.y };
    else marks.push(input);
  }
}

/** Gives a run the input on a tape. */
export class TapePlayer {
  private place = 0;

  constructor(private readonly marks: readonly TapeMark[]) {}

  /** Call before each step. */
  feed(run: Run): void {
    const { marks } = this;
    const { step } = run;
    const from = marks[this.place - 1];
    const to = marks[this.place];
    if (from && from.kind !== 'choose' && to?.kind === 'glide' && step < to.step) {
      const share = (step - from.step) / (to.step - from.step);
      const x = Math.round(from.x + share * (to.x - from.x));
      run.feed({ step, kind: 'aim', x, y: Math.round(from.y + share * (to.y - from.y)) });
    }
    for (let mark = to; mark?.step === step; mark = marks[++this.place])
      run.feed(
        mark.kind === 'choose' ? mark : { step, kind: mark.kind === 'glide' ? 'aim' : mark.kind, x: mark.x, y: mark.y },
      );
  }
}
