import { stepsIn } from '../../core/clock';
import type { TapeMark } from '../../core/tape';
import { CodeReader, folded, numbersText, writeCode } from '../code';
import type { CodeFault, CodeKind } from '../code';
import { readSetup, setupNumbers } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';

/** A run is its setup and its input. */
export interface Replay {
  /** Of the kept run that it belongs to. */
  readonly id: number;
  readonly setup: RunSetup;
  /** How far it was played. */
  readonly steps: number;
  /** Played again, it must come to this. */
  readonly score: number;
  readonly marks: readonly TapeMark[];
}

/** Five minutes of a finger that never rests fit, and the sky allows no run as long. */
export const REPLAY: CodeKind = { name: 'replay', format: 1, mostChars: 24_000 };

const MOST_STEPS = stepsIn(3_600_000);
const FURTHEST_MOVE_PX = 1_000_000;
const KINDS: readonly TapeMark['kind'][] = ['press', 'aim', 'release', 'cancel', 'glide'];
const ORIGIN = { step: 0, x: 0, y: 0 };

/** Each mark goes as its difference from the last: the wait and the kind in one number, and then the move. */
export function replayCode({ id, setup, steps, score, marks }: Replay): string {
  const numbers = [id, score, steps].concat(setupNumbers(setup));
  marks.forEach(({ step, kind, x, y }, place) => {
    const last = marks[place - 1] ?? ORIGIN;
    numbers.push((step - last.step) * KINDS.length + KINDS.indexOf(kind), folded(x - last.x), folded(y - last.y));
  });
  return writeCode(REPLAY, numbers);
}

export function readReplay(code: string): Replay | CodeFault {
  const reader = new CodeReader(REPLAY, code);
  const [id, score, steps] = [reader.number(), reader.number(), reader.number(MOST_STEPS)];
  const setup = readSetup(reader);
  const marks: TapeMark[] = [];
  while (reader.hasMore) {
    const last = marks[marks.length - 1] ?? ORIGIN;
    const head = reader.number();
    const step = last.step + Math.floor(head / KINDS.length);
    const [x, y] = [last.x + reader.signed(FURTHEST_MOVE_PX), last.y + reader.signed(FURTHEST_MOVE_PX)];
    reader.require(step < steps);
    marks.push({ step, kind: KINDS[head % KINDS.length] ?? 'cancel', x, y });
  }
  return reader.finish({ id, setup, steps, score, marks });
}

/** How the code of this run's replay begins. It finds one among many without reading any. */
export function replayPrefix({ id, score }: Pick<Replay, 'id' | 'score'>): string {
  return numbersText([REPLAY.format, id, score]);
}
