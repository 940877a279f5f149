import type { RunSettings } from '../run';
import { weaponNamed } from '../weapons/all-weapons';
import type { Level } from './level';
import { modeOf } from './level-mode';
import { seedOf } from './level-seed';

/** With the weapon that the level lends, unless another is given. */
export function levelSettings(
  level: Level,
  { pace, tuning, weapon = weaponNamed(level.weapon) }: Pick<RunSettings, 'pace' | 'tuning' | 'weapon'>,
): RunSettings {
  return { seed: seedOf(level), pace, tuning, weapon, mode: modeOf(level) };
}
