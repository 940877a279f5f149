import { CHAIN } from './chain';
import { HOMING } from './homing';
import { LASER } from './laser';
import { RAPID } from './rapid';
import { SCATTER } from './scatter';
import type { Weapon } from './weapon';

/** In the order in which they unlock. Stored data never depends on this order. */
export const WEAPONS: readonly Weapon[] = [LASER, SCATTER, HOMING, RAPID, CHAIN];

export function weaponNamed(name: unknown): Weapon | undefined {
  return WEAPONS.find((weapon) => weapon.name === name);
}
