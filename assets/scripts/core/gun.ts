import type { Shot } from './beam';
import type { Trigger } from './trigger';
import type { Tuning } from './tuning';
import type { Weapon } from './weapons/weapon';

/** Rules in which the player aims and charges the turret. */
export interface Gun {
  readonly trigger: Trigger;
  readonly tuning: Tuning;
  readonly weapon: Weapon;
  /** The shot that a release would fire now. */
  previewShot(): Shot;
}
