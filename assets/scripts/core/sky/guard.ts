import { STEPS_PER_SECOND, stepsIn } from '../clock';
import type { Tuning } from '../tuning-types';
import { tierWithPower } from '../turret/tiers';
import { groundY } from '../turret/turrets';
import { dealtKinds, isConvoy, powerToClear, trailPx } from './dealer';
import type { Fall } from './fall';

/** The row by which the guard's shooter has finished with a meteor. */
export function deadlineY(tuning: Tuning): number {
  return tuning.guard.fallShare * groundY(tuning);
}

/** Every shape of wave that a bag can hold. */
export function waveShapes(tuning: Tuning): (readonly string[])[] {
  return dealtKinds(tuning)
    .map((size): readonly string[] => [size])
    .concat(tuning.spawn.convoys);
}

export function recoverySteps(tuning: Tuning): number {
  return stepsIn(Math.max(tuning.guard.pressAgainMs, tuning.cooldownMs));
}

function chargeSteps(sizes: readonly string[], tuning: Tuning): number {
  return stepsIn(tierWithPower(powerToClear(sizes, tuning), tuning).holdMs);
}

/** The top speed at which a shooter with nothing else to do still finishes the slowest wave in time. */
export function speedCap(tuning: Tuning): number {
  const slowestSteps = waveShapes(tuning).reduce((most, sizes) => Math.max(most, chargeSteps(sizes, tuning)), 0);
  const neededSteps = stepsIn(tuning.guard.noticeMs) + slowestSteps + recoverySteps(tuning);
  return Math.floor((deadlineY(tuning) * STEPS_PER_SECOND) / neededSteps);
}

/** Follows an imagined shooter who takes the waves in order, and admits a wave only if they could finish it. */
export class FairnessGuard {
  private shooterFreeStep = 0;

  constructor(
    private readonly fall: Fall,
    private readonly tuning: Tuning,
  ) {}

  /** Books the shooter's time for a wave that enters at `step`, unless it would get past them. */
  admit(sizes: readonly string[], step: number): boolean {
    const { fall, tuning } = this;
    const noticeSteps = stepsIn(tuning.guard.noticeMs);
    let releaseStep = Math.max(this.shooterFreeStep, step + noticeSteps) + chargeSteps(sizes, tuning);
    if (isConvoy(sizes)) {
      const tailInStep = fall.stepAfterFalling(trailPx(sizes, tuning).pop() ?? 0, step);
      releaseStep = Math.max(releaseStep, tailInStep + noticeSteps);
    }
    const finishStep = releaseStep + recoverySteps(tuning);
    if (fall.distanceAt(finishStep) - fall.distanceAt(step) > deadlineY(tuning)) return false;
    this.shooterFreeStep = finishStep;
    return true;
  }
}
