import { FIELD_WIDTH_PX, lengthOf } from '../field';
import type { Point } from '../field';
import type { Random } from '../random';
import { ORE_TUNING } from './ore-tuning';
import type { Seam } from './ore-tuning';

export interface Ore extends Point {
  readonly layer: number;
  /** The rocks of higher layers that overlap it. */
  readonly covers: Ore[];
  kind: number;
  isTaken: boolean;
}

/** How far from a round heap a layer's outline may stray. */
const RAGGED_ROCKS = 2.2;

export function isUncovered({ isTaken, covers }: Ore): boolean {
  return !isTaken && covers.every((cover) => cover.isTaken);
}

export function isWithin(a: Point, b: Point, px: number): boolean {
  return Math.abs(a.x - b.x) < px && Math.abs(a.y - b.y) < px;
}

/** A heap that is about the same on both sides, lowest layer first and with no kinds yet. */
export function heap({ layers }: Seam, random: Random): Ore[] {
  const { side, rockPx, middleY } = ORE_TUNING.pile;
  const rocks: Ore[] = [];
  layers.forEach((count, layer) => {
    const reach = (side - 1 - (layer % 2)) / 2;
    const cells: (Point & { readonly remoteness: number })[] = [];
    for (let down = -reach; down <= reach; down++) {
      for (let across = reach; across >= 0; across--) {
        const remoteness = lengthOf(across, down) + random.between(0, RAGGED_ROCKS);
        for (const way of across > 0 ? [-across, across] : [0])
          cells.push({ x: FIELD_WIDTH_PX / 2 + way * rockPx, y: middleY + down * rockPx, remoteness });
      }
    }
    // No two are equal, since old engines sort unstably.
    const nearest = cells.sort((a, b) => a.remoteness - b.remoteness || a.x - b.x).slice(0, count);
    for (const { x, y } of nearest.sort((a, b) => a.y - b.y || a.x - b.x)) {
      const rock = { x, y, layer, covers: [], kind: 0, isTaken: false };
      for (const lower of rocks) if (isWithin(lower, rock, rockPx)) lower.covers.push(rock);
      rocks.push(rock);
    }
  });
  return rocks;
}

/**
 * Gives kinds to the rocks that are left, so that they can be won: it takes them in some legal order, and names each
 * as it goes. `triples` are the kinds of the threes to be dealt, besides those that the tray has begun.
 */
export function deal(
  rocks: readonly Ore[],
  tray: readonly Ore[],
  triples: readonly number[],
  { openTriples }: Seam,
  random: Random,
): void {
  const { alike } = ORE_TUNING;
  const left = rocks.filter(({ isTaken }) => !isTaken);
  const unbegun = random.shuffled(triples);
  // The tray's pairs go first, because they free the most room soonest.
  const begun = (held: number): { kind: number; due: number }[] =>
    tray
      .filter(({ kind }, place) => tray[place - 1]?.kind !== kind && countOf(kind, tray) === held)
      .map(({ kind }) => ({ kind, due: alike - held }));
  const open = begun(2).concat(begun(1));
  for (let dealt = 0; dealt < left.length; dealt++) {
    const mayBegin = open.length === 0 || (open.length < openTriples && random.fraction() < 0.5);
    const kind = mayBegin ? unbegun.pop() : undefined;
    if (kind !== undefined) open.push({ kind, due: alike });
    const isCrowded = open.length > openTriples;
    const place = isCrowded ? 0 : kind === undefined ? random.whole(0, open.length - 1) : open.length - 1;
    const free = left.filter(isUncovered);
    // The lower of two draws, so that its way digs down and a three often spans layers.
    const draw = (): number => random.whole(0, free.length - 1);
    const [triple, rock] = [open[place], free[Math.min(draw(), draw())]];
    if (!triple || !rock) throw new RangeError('The layers of ore must add up to whole threes.');
    rock.kind = triple.kind;
    rock.isTaken = true;
    if (--triple.due === 0) open.splice(place, 1);
  }
  for (const rock of left) rock.isTaken = false;
}

export function countOf(kind: number, rocks: readonly Ore[]): number {
  return rocks.filter((rock) => rock.kind === kind).length;
}

/** The tray with one more rock, beside its own kind, and the three that it clears. */
export function dropped(tray: readonly Ore[], rock: Ore): { tray: Ore[]; cleared: Ore[] } {
  const alike = tray.filter(({ kind }) => kind === rock.kind).concat(rock);
  if (alike.length === ORE_TUNING.alike) return { tray: tray.filter(({ kind }) => kind !== rock.kind), cleared: alike };
  const after = alike.length > 1 ? tray.map(({ kind }) => kind).lastIndexOf(rock.kind) + 1 : tray.length;
  return { tray: tray.slice(0, after).concat(rock, tray.slice(after)), cleared: [] };
}
