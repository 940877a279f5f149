import { WEAPONS } from '../../core/weapons/all-weapons';
import type { Weapon } from '../../core/weapons/weapon';

/** How near a weapon is to being unlocked. */
export interface Unlock {
  readonly weapon: Weapon;
  /** 0 once it is. */
  readonly pointsLeft: number;
}

/** The best weapon that these points have just unlocked, or else the next one. Null when there is no more. */
export function unlockBetween(pointsBefore: number, pointsNow: number): Unlock | null {
  const waiting = WEAPONS.filter(({ unlockPoints }) => unlockPoints > pointsBefore && unlockPoints < Infinity);
  const weapon = waiting.filter(({ unlockPoints }) => unlockPoints <= pointsNow).pop() ?? waiting[0];
  return weapon ? { weapon, pointsLeft: Math.max(0, weapon.unlockPoints - pointsNow) } : null;
}
