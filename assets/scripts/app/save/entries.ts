import { CodeReader, writeCode } from '../formats/code';
import type { CodeFault, CodeKind } from '../formats/code';

/** Something that the campaign or a side mission has stored. The save keeps it without understanding it. */
export interface Entry {
  /** A side mission's number, or one of the campaign's. */
  readonly owner: number;
  readonly key: number;
  /** Of two copies of an entry, the one whose values sort later is kept. So the first of them must never fall. */
  readonly values: readonly number[];
}

const ENTRY: CodeKind = { name: 'entry', format: 1, mostChars: 200 };

export function entryCode({ owner, key, values }: Entry): string {
  return writeCode(ENTRY, [owner, key].concat(values));
}

export function readEntry(code: string): Entry | CodeFault {
  const reader = new CodeReader(ENTRY, code);
  const [owner, key] = [reader.number(), reader.number()];
  const values: number[] = [];
  while (reader.hasMore) values.push(reader.number());
  return reader.finish({ owner, key, values });
}

/** For values that need checking as they are read. */
export function valueReader(values: readonly number[]): CodeReader {
  return new CodeReader(ENTRY, writeCode(ENTRY, values));
}

/** Each owner's keys in order, once each. */
export function joinedEntries(entries: readonly Entry[]): Entry[] {
  const laterFirst = (a: Entry, b: Entry): number =>
    b.values.reduce((order, value, place) => order || value - (a.values[place] ?? -1), 0) ||
    b.values.length - a.values.length;
  return entries
    .slice()
    .sort((a, b) => a.owner - b.owner || a.key - b.key || laterFirst(a, b))
    .filter(({ owner, key }, place, sorted) => sorted[place - 1]?.owner !== owner || sorted[place - 1]?.key !== key);
}
