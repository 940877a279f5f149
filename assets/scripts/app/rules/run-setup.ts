import type { RunSettings } from '../../core/run';
import { DIFFICULTIES, MODES, withTiming } from '../../core/tuning';
import type { Difficulty, Mode, Pace, Timing } from '../../core/tuning';
import { weaponNamed } from '../../core/weapons/all-weapons';
import { LASER } from '../../core/weapons/laser';
import type { Weapon } from '../../core/weapons/weapon';
import type { Target } from '../../platform/profiles';
import type { CodeReader } from '../code';
import { PAST_RULES } from './past-rules';
import { CURRENT_RULES } from './rulebook';
import type { Rulebook } from './rulebook';

export const RULES_VERSION = PAST_RULES.length + 1;
export const LAST_SEED = 0xffffffff;

/** Codes name these, the modes and the difficulties by place, so a new one goes last. */
const TARGETS: readonly Target[] = ['wechat', 'douyin', 'web'];

/** All that decides a run but the player's input. */
export interface RunSetup {
  /** The version. */
  readonly rules: number;
  /** Whose difficulty table. */
  readonly target: Target;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly weapon: Weapon;
  readonly seed: number;
  /** Any but `standard` is a debug build's trial. That belongs to no version, so it has no link and no replay. */
  readonly timing: Timing;
}

export function rulebookOf(version: number): Rulebook {
  return PAST_RULES[version - 1] ?? CURRENT_RULES;
}

function paceIn({ rules, target, mode, difficulty }: RunSetup): Pace {
  return rulebookOf(rules).paces[target][mode][difficulty];
}

export function settingsOf(setup: RunSetup): RunSettings {
  const { seed, weapon, timing } = setup;
  const pace = paceIn(setup);
  if (timing !== 'standard') return { seed, pace, weapon, tuning: withTiming(timing) };
  const { tuning, weapons } = rulebookOf(setup.rules);
  const own = weapons.find(({ name }) => name === weapon.name);
  if (!own) throw new RangeError(`Version ${setup.rules} of the rules has no ${weapon.name}.`);
  return { seed, pace, tuning, weapon: { ...weapon, numbers: own.numbers, tiers: () => own.tiers } };
}

/** Whether its score can stand beside those made on this target today. */
export function playsLike(setup: RunSetup, target: Target): boolean {
  const isSamePace = JSON.stringify(paceIn(setup)) === JSON.stringify(paceIn({ ...setup, target }));
  return isSamePace && setup.rules === RULES_VERSION && setup.timing === 'standard';
}

export function setupNumbers({ rules, target, mode, difficulty, weapon, seed }: RunSetup): number[] {
  const weaponPlace = rulebookOf(rules).weapons.findIndex(({ name }) => name === weapon.name);
  return [rules, TARGETS.indexOf(target), MODES.indexOf(mode), DIFFICULTIES.indexOf(difficulty), weaponPlace, seed];
}

export function readSetup(reader: CodeReader): RunSetup {
  const rules = reader.version(RULES_VERSION);
  const [target, mode, difficulty] = [reader.oneOf(TARGETS), reader.oneOf(MODES), reader.oneOf(DIFFICULTIES)];
  const weapon = weaponNamed(reader.oneOf(rulebookOf(rules).weapons).name);
  reader.require(weapon !== undefined);
  const seed = reader.number(LAST_SEED);
  return { rules, target, mode, difficulty, weapon: weapon ?? LASER, seed, timing: 'standard' };
}
