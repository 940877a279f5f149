import type { BotName } from '../../assets/scripts/core/bots/skill';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import type { Level } from '../../assets/scripts/core/campaign/level';
import { CAMPAIGN } from '../../assets/scripts/core/campaign/level-mode';
import type { Difficulty } from '../../assets/scripts/core/difficulty';
import type { TierName, Tuning } from '../../assets/scripts/core/tuning-types';
import type { Weapon } from '../../assets/scripts/core/weapons/weapon';
import { paceOf, PROFILES } from '../../assets/scripts/platform/profiles';
import type { Target } from '../../assets/scripts/platform/profiles';
import { playLevel } from '../bots/level-run';
import type { LevelReport } from '../bots/level-run';
import { PuzzleSolver } from '../bots/puzzle-solver';

export interface TrySettings {
  readonly bot: BotName;
  readonly target?: Target;
  readonly difficulty?: Difficulty;
  readonly onlyTier?: TierName;
  readonly tuning?: Tuning;
  /** In place of the one that the level lends. */
  readonly weapon?: Weapon;
}

/** One try for each seed, on WeChat's Normal unless the settings say otherwise. */
export function tryLevel(
  level: Level,
  seeds: readonly number[],
  { bot, target = 'wechat', difficulty = 'normal', ...rest }: TrySettings,
  solver = new PuzzleSolver(level),
): LevelReport[] {
  const settings = { ...rest, skill: SKILLS[bot], pace: paceOf(PROFILES[target], CAMPAIGN.id, difficulty) };
  return seeds.map((seed) => playLevel(level, { ...settings, seed }, solver));
}

export function winShare(tries: readonly LevelReport[]): number {
  return tries.filter(({ won }) => won).length / tries.length;
}
