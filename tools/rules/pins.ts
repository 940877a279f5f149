// Each version of the rules is pinned by its numbers, and by replays with how they end.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Rulebook } from '../../assets/scripts/app/rules/rulebook';
import { rulebookOf, RULES_VERSION } from '../../assets/scripts/app/rules/run-setup';
import { readRulebook } from '../../assets/scripts/app/rules/stored-rulebook';
import { UserError } from '../fault';
import { readJson } from '../project/json';
import { finalState } from './final-state';

const FOLDER = 'tests/fixtures/rules';
export const PAST_RULES_FILE = 'assets/scripts/app/rules/past-rules.ts';

export interface Pin {
  readonly rulebook: Rulebook;
  readonly replays: readonly { readonly name: string; readonly end: string; readonly code: string }[];
}

export function pinFile(version: number): string {
  return `${FOLDER}/v${version}.json`;
}

export function readPin(root: string, version: number): Pin | null {
  if (!existsSync(join(root, pinFile(version)))) return null;
  const pin = readJson(root, pinFile(version)) as Pin;
  return { ...pin, rulebook: readRulebook(pin.rulebook) };
}

function differences(was: unknown, now: unknown, path: string): string[] {
  if (typeof was !== 'object' || typeof now !== 'object' || !was || !now) {
    const shown = (value: unknown): string => (value === undefined ? 'absent' : JSON.stringify(value));
    return was === now ? [] : [`${path.slice(1)} was ${shown(was)} and is ${shown(now)}`];
  }
  const [before, after] = [was as Record<string, unknown>, now as Record<string, unknown>];
  return Object.keys({ ...before, ...after }).flatMap((key) => differences(before[key], after[key], `${path}.${key}`));
}

export function changedNumbers(pin: Pin): string[] {
  return differences(pin.rulebook, rulebookOf(RULES_VERSION), '');
}

function endOf(replayCode: string): string {
  try {
    return finalState(replayCode);
  } catch (error) {
    return `an error: ${String(error)}`;
  }
}

/** Why this version no longer plays as it was pinned, and what to do. Null if it does. */
export function pinFault(root: string, version: number): string | null {
  const pin = readPin(root, version);
  const isNewest = version === RULES_VERSION;
  if (!pin) return `${pinFile(version)} is missing. ${isNewest ? 'Run `npm run rules`.' : 'Restore it from git.'}`;
  const changes = isNewest ? changedNumbers(pin) : [];
  if (changes.length > 0) {
    return [
      `The numbers are no longer those of rules version ${version}:`,
      ...changes.slice(0, 6).map((change) => `  ${change}`),
      `Run \`npm run rules\`, and commit what it writes. It adds version ${version + 1}, and keeps the old numbers for old links and replays.`,
      `If no player has had version ${version}, \`npm run rules -- --amend\` pins it again instead.`,
    ].join('\n');
  }
  for (const { name, code, end } of pin.replays) {
    const now = endOf(code);
    if (now === end) continue;
    return [
      `Rules version ${version} no longer plays as it did. Its replay "${name}"`,
      `  ended at ${end}`,
      `  ends at  ${now}`,
      `Either the code of a rule has changed, or ${PAST_RULES_FILE} has.`,
      'To change a rule, make it a field of Tuning and run `npm run rules`. Then give the field its old value in each',
      'past version, which the type check asks for too, and run it again.',
    ].join('\n');
  }
  return null;
}

/** The newest version's fault first. An installed copy has no pins, and nobody retunes one. */
export function rulesFault(root: string): string | null {
  for (let version = RULES_VERSION; version > 0 && existsSync(join(root, FOLDER)); version--) {
    const fault = pinFault(root, version);
    if (fault) return fault;
  }
  return null;
}

export function requirePinnedRules(root: string): void {
  const fault = rulesFault(root);
  if (fault) throw new UserError(fault);
}
