// A table of whole numbers as digits. It tells its own shape, so it can be read past without being understood.
import { bitsIn, LARGEST_RADIX, MOST_BITS, numberDigits } from './packed-digits';
import type { Digit, DigitReader } from './packed-digits';

export type Row = readonly number[];

/** A table has fewer than 1,024 rows, and from 1 to 16 columns. */
const ROW_COUNT_BITS = 10;
const MOST_COLUMNS = 16;
/** The ways to write a column, of which the shortest is used. These numbers are permanent. */
const WAYS = { each: 0, counting: 1, inRange: 2, bySize: 3 } as const;
const WAY_COUNT = 4;

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

function joined(lists: readonly (readonly Digit[])[]): Digit[] {
  return ([] as Digit[]).concat(...lists);
}

function columnDigits(values: Row): Digit[] {
  const least = Math.min(...values);
  const unit = values.map((value) => value - least).reduce(commonFactor) || 1;
  const steps = values.map((value) => (value - least) / unit);
  const top = Math.max(...steps);
  const way = (name: keyof typeof WAYS, numbers: Row, rest: readonly Digit[] = []): Digit[] =>
    joined([[[WAYS[name], WAY_COUNT]], joined(numbers.map((value) => numberDigits(value))), rest]);

  const ways = [
    way('each', values),
    way('bySize', [least, unit, bitsIn(top)], joined(steps.map((step) => numberDigits(step, bitsIn(top))))),
  ];
  const inRange = steps.map((step): Digit => [step, top + 1]);
  if (top < LARGEST_RADIX) ways.push(way('inRange', [least, unit, top], inRange));
  if (values.every((value, place) => value === least + place)) ways.push(way('counting', [least]));
  // Not by logarithms, which differ between devices: the same save always gives the same link.
  const sizeOf = (digits: readonly Digit[]): number =>
    digits.reduce((size, [, radix]) => size + bitsIn(radix ** 2 - 1), 0);
  return ways.reduce((best, other) => (sizeOf(other) < sizeOf(best) ? other : best));
}

function readColumn(reader: DigitReader, count: number): Row {
  const each = (read: (place: number) => number): Row => Array.from({ length: count }, (_, place) => read(place));
  const way = reader.digit(WAY_COUNT);
  if (way === WAYS.each) return each(() => reader.number());
  const least = reader.number();
  if (way === WAYS.counting) return each((place) => least + place);
  const [unit, top] = [reader.number(), reader.number()];
  if (way === WAYS.inRange) return each(() => least + unit * reader.digit(Math.min(top + 1, LARGEST_RADIX)));
  return each(() => least + unit * reader.number(Math.min(top, MOST_BITS)));
}

/** There must be a row, and all must be of one length. */
export function tableDigits(rows: readonly Row[]): Digit[] {
  const columns = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? 0));
  const shape = joined([numberDigits(rows.length, ROW_COUNT_BITS), [[columns.length - 1, MOST_COLUMNS]]]);
  return shape.concat(joined(columns.map(columnDigits)));
}

export function readTable(reader: DigitReader): Row[] {
  const count = reader.number(ROW_COUNT_BITS);
  const columns = Array.from({ length: reader.digit(MOST_COLUMNS) + 1 }, () => readColumn(reader, count));
  return Array.from({ length: count }, (_, place) => columns.map((column) => column[place] ?? 0));
}
