import type { Point } from '../field';
import type { Target } from '../meteor';
import type { Tier, Tuning } from '../tuning';

/** One beam of a shot, as it leaves the turret. */
export interface Ray {
  /** A unit vector. */
  readonly direction: Point;
  readonly power: number;
  readonly halfWidthPx: number;
}

export interface Weapon<NumberName extends string = string> {
  readonly name: string;
  /** The lifetime points that unlock it. */
  readonly unlockPoints: number;
  /**
   * Its charge curve. Times are shares of the laser's, because the fairness guard budgets for those:
   * no kill may take longer than the laser's does, whatever the owner sets them to.
   */
  tiers(tuning: Tuning): Tuning['tiers'];
  /** Every number that `rays` uses, so that each version of the rules can keep its own. */
  readonly numbers: Readonly<Record<NumberName, number>>;
  /** The main beam first. */
  rays(tier: Tier, aim: Point, targets: readonly Target[]): readonly [Ray, ...Ray[]];
}

export function straightRay({ power, halfWidthPx }: Tier, direction: Point): Ray {
  return { direction, power, halfWidthPx };
}

/** The tuning with this weapon's tiers in place of the laser's. */
export function armedWith(weapon: Weapon, tuning: Tuning): Tuning {
  return { ...tuning, tiers: weapon.tiers(tuning) };
}
