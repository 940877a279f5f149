import type { Tuning } from '../tuning-types';
import type { Trigger } from '../turret/trigger';
import type { Weapon } from '../weapons/weapon';
import type { Shot } from './shot';

/** Rules in which the player aims and charges the turret. */
export interface Gun {
  readonly trigger: Trigger;
  readonly tuning: Tuning;
  readonly weapon: Weapon;
  /** The shot that a release would fire now. */
  previewShot(): Shot;
}
