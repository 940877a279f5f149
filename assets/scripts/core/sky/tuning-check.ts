import { STEPS_PER_SECOND, stepsIn } from '../clock';
import type { Pace, Tuning } from '../tuning-types';
import { tierWithPower, topTier } from '../turret/tiers';
import { LASER } from '../weapons/laser';
import { armedWith } from '../weapons/weapon';
import type { Weapon } from '../weapons/weapon';
import { powerToClear, singlesPerBag, trailPx } from './dealer';
import { deadlineY, recoverySteps, speedCap, waveShapes } from './guard';

export class TuningError extends Error {}

/** Refuses numbers with which a run could not be fair, or the guard would wait for ever. */
export function checkTuning(tuning: Tuning, pace: Pace, weapon: Weapon = LASER): void {
  const fault =
    numberFault(tuning, 'tuning') ??
    numberFault(pace, 'pace') ??
    ruleFault(tuning, pace) ??
    bossFault(tuning, pace) ??
    weaponFault(weapon, tuning);
  if (fault) throw new TuningError(`This tuning cannot be played fairly: ${fault}.`);
}

function numberFault(value: unknown, path: string): string | null {
  if (typeof value === 'number') return value >= 0 && value < Infinity ? null : `${path} is ${value}`;
  if (typeof value !== 'object' || value === null) return null;
  for (const [key, inner] of Object.entries(value)) {
    const fault = numberFault(inner, `${path}.${key}`);
    if (fault) return fault;
  }
  return null;
}

function ruleFault(tuning: Tuning, pace: Pace): string | null {
  if (pace.speedPxPerSecond < 1 || pace.intervalSeconds === 0) return 'meteors need a speed and an interval';
  const disorder = tierFault(tuning);
  if (disorder) return disorder;
  const kinds = Object.keys(tuning.meteors);
  const unknown = ([] as string[]).concat(...tuning.spawn.convoys).find((id) => !kinds.includes(id));
  if (unknown !== undefined) return `a convoy names the meteor "${unknown}", and there is no such kind`;
  if (Object.values(tuning.meteors).every(({ perBag }) => perBag === 0)) return 'a bag holds no meteors';
  const short = kinds.find((id) => singlesPerBag(id, tuning) < 0);
  if (short) return `the convoys need more ${short} meteors than a bag holds`;

  const cap = speedCap(tuning);
  if (pace.speedPxPerSecond > cap) {
    return `it starts at ${pace.speedPxPerSecond} px/s, and these tier times allow ${cap} px/s at most`;
  }
  // One step more, because a tail can enter just after a step.
  const afterTailSteps = stepsIn(tuning.guard.noticeMs) + recoverySteps(tuning) + 1;
  for (const sizes of waveShapes(tuning)) {
    if (powerToClear(sizes, tuning) > topTier(tuning).power) return `no tier destroys ${sizes.join('-')} in one shot`;
    const lengthPx = trailPx(sizes, tuning).pop() ?? 0;
    if (lengthPx + (cap * afterTailSteps) / STEPS_PER_SECOND > deadlineY(tuning)) {
      return `the leader of ${sizes.join('-')} would land before its tail could be shot`;
    }
  }
  return null;
}

function tierFault({ tiers }: Tuning): string | null {
  let previous = { holdMs: 0, power: 0 };
  for (const tier of tiers) {
    if (stepsIn(tier.holdMs) <= stepsIn(previous.holdMs) || tier.power <= previous.power) {
      return `tier ${tier.name} must take longer and hit harder than the one before it`;
    }
    previous = tier;
  }
  return null;
}

function bossFault({ boss }: Tuning, pace: Pace): string | null {
  if (pace.boss?.health === 0) return 'a boss needs some health';
  const fits = boss.warningMs > 0 && boss.descentMs > 0 && boss.warningMs + boss.descentMs < boss.everyMs;
  return fits ? null : "a boss's warning and descent must each take some time, and end before the next";
}

/** The guard budgets for the laser, so that every weapon gets the same sky. */
function weaponFault(weapon: Weapon, tuning: Tuning): string | null {
  const armed = armedWith(weapon, tuning);
  const disorder = numberFault(armed.tiers, 'tiers') ?? tierFault(armed);
  if (disorder) return `on the ${weapon.name}, ${disorder}`;
  for (const sizes of waveShapes(tuning)) {
    const power = powerToClear(sizes, tuning);
    const [own, budget] = [tierWithPower(power, armed), tierWithPower(power, tuning)];
    if (own.power < power || stepsIn(own.holdMs) > stepsIn(budget.holdMs))
      return `the ${weapon.name} must destroy ${sizes.join('-')} in one shot as soon as the laser does`;
  }
  return null;
}
