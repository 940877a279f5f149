import { FIELD_WIDTH_PX } from '../field';
import { meteorNumbers } from '../kinds';
import { Random } from '../random';
import { METEOR_SIZES } from '../tuning-types';
import type { Tuning } from '../tuning-types';

/** What enters together: one meteor, or a convoy with its leader first. */
export interface Wave {
  /** The ids of their kinds. */
  readonly sizes: readonly string[];
  readonly entryX: number;
}

export function isConvoy(sizes: readonly string[]): boolean {
  return sizes.length > 1;
}

/** How far each meteor of a wave is behind its leader, measured vertically. */
export function trailPx(sizes: readonly string[], tuning: Tuning): number[] {
  let nextEdgePx: number | null = null;
  return sizes.map((size) => {
    const { radiusPx } = meteorNumbers(size, tuning);
    const centrePx: number = nextEdgePx === null ? 0 : nextEdgePx + radiusPx;
    nextEdgePx = centrePx + radiusPx + tuning.spawn.convoyGapPx;
    return centrePx;
  });
}

/** The power of the one shot that destroys a whole wave. */
export function powerToClear(sizes: readonly string[], tuning: Tuning): number {
  const least = isConvoy(sizes) ? tuning.piercePower : 0;
  return sizes.reduce((power, size) => Math.max(power, meteorNumbers(size, tuning).health), least);
}

/** The ids of the kinds that a bag can hold: the sizes, then the rest by name. The order of the list of kinds changes no run. */
export function dealtKinds(tuning: Tuning): string[] {
  const sizes: readonly string[] = METEOR_SIZES;
  const others = Object.keys(tuning.meteors).filter(
    (id) => !sizes.includes(id) && meteorNumbers(id, tuning).perBag > 0,
  );
  return sizes.concat(others.sort());
}

/** How many of one kind a bag has left for singles. */
export function singlesPerBag(size: string, tuning: Tuning): number {
  const inConvoys = tuning.spawn.convoys.reduce((sum, sizes) => sum + sizes.filter((s) => s === size).length, 0);
  return meteorNumbers(size, tuning).perBag - inConvoys;
}

/** Deals waves from shuffled bags, so that every stretch of a run has the same mix of sizes. */
export class Dealer {
  private readonly random: Random;
  private waves: Wave[] = [];

  constructor(
    seed: number,
    private readonly tuning: Tuning,
  ) {
    this.random = new Random(seed);
  }

  deal(): Wave {
    for (;;) {
      const wave = this.waves.shift();
      if (wave) return wave;
      this.waves = this.openBag();
    }
  }

  private openBag(): Wave[] {
    const { convoys, singlesBeforeConvoy, singleMarginPx, convoyMarginPx } = this.tuning.spawn;
    const singles: string[][] = [];
    for (const size of dealtKinds(this.tuning)) {
      for (let count = singlesPerBag(size, this.tuning); count > 0; count--) singles.push([size]);
    }
    const order: (readonly string[])[] = this.random.shuffled(singles);
    convoys.forEach((convoy, round) => {
      const singlesDealt = Math.floor((round * singles.length) / convoys.length);
      order.splice(singlesDealt + singlesBeforeConvoy + round, 0, convoy);
    });
    return order.map((sizes) => {
      const marginPx = isConvoy(sizes) ? convoyMarginPx : singleMarginPx;
      return { sizes, entryX: this.random.whole(marginPx, FIELD_WIDTH_PX - marginPx) };
    });
  }
}
