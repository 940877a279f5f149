import type { Point } from '../../core/field';
import type { Run } from '../../core/run';
import { clearSpot, patchesOfTargets } from './clear-spots';
import type { Patch } from './clear-spots';

/** Gives each floating text a place of its own for as long as it shows. */
export class WordPlaces {
  private held: { readonly patch: Patch; readonly untilSeconds: number }[] = [];

  /** `wanted` is all that the text passes over. Gives its centre, or nothing if the field has no room for it. */
  take(wanted: Patch, run: Run | undefined, nowSeconds: number, forSeconds: number): Point | undefined {
    this.held = this.held.filter(({ untilSeconds }) => untilSeconds > nowSeconds);
    const words = this.held.map(({ patch }) => patch);
    const patch = clearSpot(wanted, run ? words.concat(patchesOfTargets(run, forSeconds)) : words);
    if (patch) this.held.push({ patch, untilSeconds: nowSeconds + forSeconds });
    return patch;
  }

  clear(): void {
    this.held = [];
  }
}
