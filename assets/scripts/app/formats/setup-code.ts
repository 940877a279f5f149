import { DIFFICULTIES } from '../../core/difficulty';
import { weaponNamed } from '../../core/weapons/all-weapons';
import { LASER } from '../../core/weapons/laser';
import { LAST_SEED, rulebookOf, RULES_VERSION, TARGETS } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';
import type { CodeReader } from './code';
import { codesOf, readCodes } from './run-codes';

export function setupNumbers({ rules, target, mode, difficulty, weapon, seed }: RunSetup): number[] {
  const weaponPlace = rulebookOf(rules).weapons.findIndex(({ name }) => name === weapon.name);
  return [rules, TARGETS.indexOf(target), codesOf(mode).code, DIFFICULTIES.indexOf(difficulty), weaponPlace, seed];
}

export function readSetup(reader: CodeReader): RunSetup {
  const rules = reader.version(RULES_VERSION);
  const [target, mode, difficulty] = [reader.oneOf(TARGETS), readCodes(reader).id, reader.oneOf(DIFFICULTIES)];
  const weapon = weaponNamed(reader.oneOf(rulebookOf(rules).weapons).name);
  reader.require(weapon !== undefined && mode in rulebookOf(rules).paces[target]);
  const seed = reader.number(LAST_SEED);
  return { rules, target, mode, difficulty, weapon: weapon ?? LASER, seed, timing: 'standard' };
}
