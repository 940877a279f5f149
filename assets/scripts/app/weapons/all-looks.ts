import type { Weapon } from '../../core/weapons/weapon';
import { CHAIN_LOOK } from './chain-look';
import { HOMING_LOOK } from './homing-look';
import { LASER_LOOK } from './laser-look';
import { RAPID_LOOK } from './rapid-look';
import { SCATTER_LOOK } from './scatter-look';
import type { WeaponLook } from './weapon-look';

export const WEAPON_LOOKS: readonly WeaponLook[] = [LASER_LOOK, SCATTER_LOOK, HOMING_LOOK, RAPID_LOOK, CHAIN_LOOK];

/** A weapon that has no look yet borrows the laser's. */
export function lookOf({ name }: Weapon): WeaponLook {
  return WEAPON_LOOKS.find(({ weapon }) => weapon.name === name) ?? LASER_LOOK;
}
