import { TUNING } from '../../core/tuning';
import type { Difficulty, Mode, Pace, Tuning } from '../../core/tuning';
import { WEAPONS } from '../../core/weapons/all-weapons';
import type { Weapon } from '../../core/weapons/weapon';
import { PROFILES } from '../../platform/profiles';
import type { Profile, Target } from '../../platform/profiles';

type PaceTables = Readonly<Record<Mode, Readonly<Record<Difficulty, Pace>>>>;

export interface WeaponRules extends Pick<Weapon, 'name' | 'numbers'> {
  readonly tiers: Tuning['tiers'];
}

/** Every number that can change how a run plays, as plain data. */
export interface Rulebook {
  readonly tuning: Tuning;
  readonly paces: Readonly<Record<Target, PaceTables>>;
  /** A link names a weapon by its place here. */
  readonly weapons: readonly WeaponRules[];
}

function tablesOf({ paces, bossPaces }: Profile): PaceTables {
  return { endless: paces, boss: bossPaces };
}

/** Gathered from where the owner edits them. */
export const CURRENT_RULES: Rulebook = {
  tuning: TUNING,
  paces: { wechat: tablesOf(PROFILES.wechat), douyin: tablesOf(PROFILES.douyin), web: tablesOf(PROFILES.web) },
  weapons: WEAPONS.map((weapon) => ({ name: weapon.name, tiers: weapon.tiers(TUNING), numbers: weapon.numbers })),
};
