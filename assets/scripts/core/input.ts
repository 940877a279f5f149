import type { Point } from './field';

export type InputKind = 'press' | 'aim' | 'release' | 'cancel';

/** What a finger does, whether it is a player's, a bot's or a test's. Every number is whole. */
export interface RunInput extends Point {
  readonly step: number;
  readonly kind: InputKind;
}

/** An answer to what the mode asks, such as which card to take. The mode says what each whole number means. */
export interface ModeInput {
  readonly step: number;
  readonly kind: 'choose';
  readonly option: number;
}

/** All that reaches a run. */
export type AnyInput = RunInput | ModeInput;

/** Input that waits for its step, in the order given, with at most one aim a step. */
export class InputQueue<Input extends AnyInput = RunInput> {
  private readonly waiting: Input[] = [];

  add(input: Input, currentStep: number): void {
    const { waiting } = this;
    const { step } = input;
    requireWhole(input);
    const last = waiting.length > 0 ? waiting[waiting.length - 1] : undefined;
    const earliestStep = last?.step ?? currentStep;
    if (step < earliestStep) throw new RangeError(`Input for step ${step} came after step ${earliestStep}.`);
    const earlier = input.kind === 'aim' && last?.step === step ? this.placeOf('aim', step) : -1;
    if (earlier >= 0) waiting.splice(earlier, 1);
    waiting.push(input);
  }

  has(kind: Input['kind'], step: number): boolean {
    return this.placeOf(kind, step) >= 0;
  }

  take(step: number): Input | undefined {
    const { waiting } = this;
    return waiting.length > 0 && waiting[0]?.step === step ? waiting.shift() : undefined;
  }

  private placeOf(kind: Input['kind'], step: number): number {
    return this.waiting.findIndex((other) => other.step === step && other.kind === kind);
  }
}

function requireWhole(input: AnyInput): void {
  const { step } = input;
  if (input.kind === 'choose') {
    if (Number.isInteger(step) && Number.isInteger(input.option) && input.option >= 0) return;
    throw new RangeError(`A choice needs whole numbers from 0, not step ${step} and option ${input.option}.`);
  }
  if (Number.isInteger(step) && Number.isInteger(input.x) && Number.isInteger(input.y)) return;
  throw new RangeError(`Input needs whole numbers, not step ${step} at (${input.x}, ${input.y}).`);
}
