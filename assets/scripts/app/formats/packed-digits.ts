// Writes choices as one large number, in the symbols of a code. A choice among n costs log2(n) bits and no more, where
// a code's own numbers cost at least a symbol each.
import { SYMBOLS } from './code';

/** A value from 0 to one less than its radix. */
export type Digit = readonly [value: number, radix: number];

/** Times a symbol, it is still an exact integer. */
export const LARGEST_RADIX = 2 ** 26;
/** Of a safe integer. */
export const MOST_BITS = 53;

export function bitsIn(value: number): number {
  return value === 0 ? 0 : value.toString(2).length;
}

/** The radixes of what follows the top bit of a number that has so many. */
function radixesBelow(bits: number): [low: number, high: number] {
  const all = 2 ** Math.max(0, bits - 1);
  return [Math.min(all, LARGEST_RADIX), Math.max(1, all / LARGEST_RADIX)];
}

/** For a number of unknown size: how many bits it has, and then all but the top one. */
export function numberDigits(value: number, mostBits = MOST_BITS): Digit[] {
  const bits = bitsIn(value);
  const [low, high] = radixesBelow(bits);
  return [
    [bits, mostBits + 1],
    [value % low, low],
    [Math.floor(value / low) % high, high],
  ];
}

/** The first digit and the first symbol are the lowest. */
export function packDigits(digits: readonly Digit[]): string {
  const symbols: number[] = [];
  for (const [value, radix] of digits.slice().reverse()) {
    for (let place = 0, carry = value; place < symbols.length || carry > 0; place++) {
      carry += (symbols[place] ?? 0) * radix;
      symbols[place] = carry % SYMBOLS.length;
      carry = Math.floor(carry / SYMBOLS.length);
    }
  }
  return symbols.map((symbol) => SYMBOLS.charAt(symbol)).join('');
}

/** Reads the digits of a text of symbols in order. Past the last it gives zeros. */
export class DigitReader {
  private readonly symbols: number[];

  constructor(text: string) {
    this.symbols = text.split('').map((symbol) => SYMBOLS.indexOf(symbol));
  }

  get hasMore(): boolean {
    return this.symbols.length > 0;
  }

  digit(radix: number): number {
    const { symbols } = this;
    let rest = 0;
    for (let place = symbols.length - 1; place >= 0 && radix > 1; place--) {
      rest = rest * SYMBOLS.length + (symbols[place] ?? 0);
      symbols[place] = Math.floor(rest / radix);
      rest %= radix;
    }
    while (symbols[symbols.length - 1] === 0) symbols.pop();
    return rest;
  }

  number(mostBits = MOST_BITS): number {
    const bits = this.digit(mostBits + 1);
    const [low, high] = radixesBelow(bits);
    return bits === 0 ? 0 : this.digit(low) + low * (this.digit(high) + high);
  }
}
