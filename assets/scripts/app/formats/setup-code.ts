import { CAMPAIGN } from '../../core/campaign/level-mode';
import { DIFFICULTIES } from '../../core/difficulty';
import { GAME_MODES, modeNamed } from '../../core/modes/all-modes';
import { ENDLESS } from '../../core/modes/endless';
import type { ModeId } from '../../core/modes/mode';
import { weaponNamed } from '../../core/weapons/all-weapons';
import { LASER } from '../../core/weapons/laser';
import { LAST_SEED, rulebookOf, RULES_VERSION, TARGETS } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';
import type { CodeReader } from './code';

export function setupNumbers({ rules, target, mode, difficulty, weapon, seed }: RunSetup): number[] {
  const weaponPlace = rulebookOf(rules).weapons.findIndex(({ name }) => name === weapon.name);
  return [rules, TARGETS.indexOf(target), modeCode(mode), DIFFICULTIES.indexOf(difficulty), weaponPlace, seed];
}

export function modeCode(mode: ModeId): number {
  return mode === CAMPAIGN.id ? CAMPAIGN.code : modeNamed(mode).code;
}

export function readMode(reader: CodeReader): ModeId {
  const number = reader.number();
  const mode = number === CAMPAIGN.code ? CAMPAIGN : GAME_MODES.find(({ code }) => code === number);
  reader.require(mode !== undefined);
  return (mode ?? ENDLESS).id;
}

export function readSetup(reader: CodeReader): RunSetup {
  const rules = reader.version(RULES_VERSION);
  const [target, mode, difficulty] = [reader.oneOf(TARGETS), readMode(reader), reader.oneOf(DIFFICULTIES)];
  const weapon = weaponNamed(reader.oneOf(rulebookOf(rules).weapons).name);
  reader.require(weapon !== undefined && mode in rulebookOf(rules).paces[target]);
  const seed = reader.number(LAST_SEED);
  return { rules, target, mode, difficulty, weapon: weapon ?? LASER, seed, timing: 'standard' };
}
