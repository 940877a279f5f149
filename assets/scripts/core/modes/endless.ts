import { TURRET } from '../field';
import { Sky } from '../sky/sky';
import { checkTuning } from '../sky/tuning-check';
import type { GameMode } from './mode';

/** Meteors are dealt from a bag, under the fairness guard, until five get past. */
export const ENDLESS: GameMode = {
  id: 'endless',
  code: 0,
  turrets: [TURRET],
  bosses: [],
  numbers: {},
  spawner({ seed, pace, tuning, weapon }) {
    checkTuning(tuning, pace, weapon);
    // The sky does not depend on the weapon, so one seed gives one sky.
    return new Sky(seed, pace, tuning);
  },
};
