import type { Skill } from '../../../assets/scripts/core/bots/skill';
import { stepsIn } from '../../../assets/scripts/core/clock';
import { POD_START } from '../../../assets/scripts/core/escape/flight';
import type { Flight } from '../../../assets/scripts/core/escape/flight';
import { climbPx } from '../../../assets/scripts/core/escape/gates';
import { Random } from '../../../assets/scripts/core/random';
import { tapAt } from '../../bots/round-bot';
import type { RoundBot } from '../../bots/round-bot';

/** A tap to a rhythm is this much steadier than the release of a long charge. */
const TAP_ERROR_SHARE = 0.4;

/** Taps as the pod sinks to where one climb is centred in the next gap, and never faster than a finger can. */
export function flightSolver(flight: Flight, skill: Skill, seed: number): RoundBot {
  const random = new Random(~seed);
  const restSteps = stepsIn(Math.max(skill.pressAgainMs, flight.tuning.fastestTapMs));
  let earlySeconds = 0;
  return () => {
    const { step, tappedStep, nextGate, y, speedPxPerSecond, tuning } = flight;
    const isLow = y + speedPxPerSecond * earlySeconds >= (nextGate?.middleY ?? y) + climbPx(tuning) / 2;
    if (tappedStep !== null && (!isLow || step - tappedStep < restSteps)) return [];
    earlySeconds = random.spread((TAP_ERROR_SHARE * skill.releaseErrorMs) / 1000);
    return tapAt(POD_START, step);
  };
}
