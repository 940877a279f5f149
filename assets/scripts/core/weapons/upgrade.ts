import type { Point } from '../field';
import type { SkyBody } from '../meteors/meteor';
import type { Ray, ShotEffect } from '../meteors/shot-effects';
import type { Tier, TierName, Tuning } from '../tuning-types';
import type { BeamHit, Weapon } from './weapon';

type Rays = readonly [Ray, ...Ray[]];

/** A change to one tier of a weapon. Each member is given the numbers of the level that is fitted. */
export interface Upgrade<NumberName extends string = string> {
  /** It never changes. */
  readonly id: string;
  readonly tier: TierName;
  /** Every number that it uses, at each of its levels. */
  readonly levels: readonly Readonly<Record<NumberName, number>>[];
  /** The tier's time, power and width. */
  changeTier?(tier: Tier, numbers: Readonly<Record<NumberName, number>>): Tier;
  /** The segments that one turret draws, the main beam first. */
  changeRays?(rays: Rays, numbers: Readonly<Record<NumberName, number>>, turret: Point): Rays;
  /** What a hit sets off, after whatever the weapon's does. */
  afterHit?(
    hit: BeamHit,
    others: readonly SkyBody[],
    numbers: Readonly<Record<NumberName, number>>,
  ): readonly ShotEffect[];
}

export interface FittedUpgrade {
  readonly upgrade: Upgrade;
  /** From 1. */
  readonly level: number;
}

/** Each is applied to what those before it have made. The result is a weapon too, so a shot is traced as ever. */
export function withUpgrades(weapon: Weapon, upgrades: readonly FittedUpgrade[]): Weapon {
  return upgrades.reduce(withUpgrade, weapon);
}

function withUpgrade(weapon: Weapon, { upgrade, level }: FittedUpgrade): Weapon {
  const numbers = upgrade.levels[level - 1];
  if (!numbers) throw new RangeError(`The upgrade "${upgrade.id}" has no level ${level}.`);
  const isOwn = ({ name }: Tier): boolean => name === upgrade.tier;
  const changed = (tier: Tier): Tier => (isOwn(tier) && upgrade.changeTier?.(tier, numbers)) || tier;
  const upgraded: Weapon = {
    ...weapon,
    tiers(tuning): Tuning['tiers'] {
      const [s, m, l, xl] = weapon.tiers(tuning);
      return [changed(s), changed(m), changed(l), changed(xl)];
    },
    rays(tier, aim, targets, turret) {
      const rays = weapon.rays(tier, aim, targets, turret);
      return (isOwn(tier) && upgrade.changeRays?.(rays, numbers, turret)) || rays;
    },
  };
  // The tracer does less for a weapon that has no `afterHit`.
  if (!upgrade.afterHit) return upgraded;
  return {
    ...upgraded,
    afterHit(hit, others) {
      const own = (isOwn(hit.tier) && upgrade.afterHit?.(hit, others, numbers)) || [];
      return (weapon.afterHit?.(hit, others) ?? []).concat(own);
    },
  };
}
