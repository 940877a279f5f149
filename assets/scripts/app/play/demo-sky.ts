import { FIELD_WIDTH_PX } from '../../core/field';
import type { Meteor } from '../../core/meteors/meteor';
import type { Spawner } from '../../core/modes/mode';
import { isConvoy, powerToClear, trailPx } from '../../core/sky/dealer';
import type { Wave } from '../../core/sky/dealer';
import { Fall } from '../../core/sky/fall';
import { newMeteor, placeOf } from '../../core/sky/motion';
import type { Tuning } from '../../core/tuning-types';
import { baseOf } from '../../core/turret/turrets';

export const DEMO_SPEED_PX_PER_SECOND = 150;
/** The first convoy is already this far down, so that the first shot is the best one and comes soon. */
const HEAD_START_PX = 290;
const NO_METEORS: readonly Meteor[] = [];

/** `gapPx` lies between a wave's last meteor and the next wave. It leaves time for the next charge. */
const WAVES: readonly (Wave & { readonly gapPx: number })[] = [
  { sizes: ['S', 'M', 'L'], entryX: 110, gapPx: 10 },
  { sizes: ['S'], entryX: 610, gapPx: 200 },
  { sizes: ['M'], entryX: 420, gapPx: 470 },
  { sizes: ['S', 'S', 'M', 'L'], entryX: 630, gapPx: 10 },
  { sizes: ['M'], entryX: 130, gapPx: 110 },
  { sizes: ['S'], entryX: 400, gapPx: 110 },
  { sizes: ['S'], entryX: 90, gapPx: 470 },
];

/** The sky behind the title: the same few waves at a steady speed, mirrored each time round. */
export class DemoSky implements Spawner {
  readonly fall = new Fall(DEMO_SPEED_PX_PER_SECOND, 0, DEMO_SPEED_PX_PER_SECOND);
  readonly surgeStep = null;
  private readonly inbound: Meteor[] = [];
  private nextWaveFallPx = -HEAD_START_PX;
  private isMirrored = false;
  private dealt = 0;

  constructor(private readonly tuning: Tuning) {}

  entering(step: number): readonly Meteor[] {
    if (this.inbound.length === 0) this.dealWaves();
    const fallPx = this.fall.distanceAt(step);
    const meteor = this.inbound[0];
    if (!meteor || meteor.entryFallPx > fallPx) return NO_METEORS;
    this.inbound.shift();
    meteor.entryStep = step;
    return [Object.assign(meteor, placeOf(meteor, fallPx - meteor.entryFallPx, step, this.tuning))];
  }

  private dealWaves(): void {
    const { tuning } = this;
    for (const { sizes, entryX, gapPx } of WAVES) {
      const x = this.isMirrored ? FIELD_WIDTH_PX - entryX : entryX;
      const tailId = this.dealt + sizes.length;
      const convoy = isConvoy(sizes)
        ? { entryX: x, toward: baseOf(tuning), tailId, powerNeeded: powerToClear(sizes, tuning) }
        : null;
      const trail = trailPx(sizes, tuning);
      sizes.forEach((size, place) => {
        const entryFallPx = this.nextWaveFallPx + (trail[place] ?? 0);
        this.inbound.push(
          newMeteor({ size, x, y: 0 }, { id: ++this.dealt, convoy, entryFallPx, entryStep: 0 }, tuning),
        );
      });
      this.nextWaveFallPx += Math.max(...trail) + gapPx;
    }
    this.isMirrored = !this.isMirrored;
  }
}
