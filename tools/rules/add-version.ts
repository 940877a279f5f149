// The `rules` command.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replayCode } from '../../assets/scripts/app/formats/replay-format';
import { CURRENT_RULES } from '../../assets/scripts/app/rules/rulebook';
import { RULES_VERSION, settingsOf } from '../../assets/scripts/app/rules/run-setup';
import type { RunSetup } from '../../assets/scripts/app/rules/run-setup';
import { DIFFICULTIES } from '../../assets/scripts/core/difficulty';
import { MODE_IDS } from '../../assets/scripts/core/modes/all-modes';
import { Run } from '../../assets/scripts/core/run';
import { WEAPONS } from '../../assets/scripts/core/weapons/all-weapons';
import { LASER } from '../../assets/scripts/core/weapons/laser';
import { TARGET_NAMES } from '../build/targets';
import { fail } from '../fault';
import { tapeBotRun } from './bot-replay';
import { finalState } from './final-state';
import { changedNumbers, PAST_RULES_FILE, pinFile, readPin, requirePinnedRules } from './pins';
import type { Pin } from './pins';

const RESTLESS_SECONDS = 10;

/** One for each table of each target. The weapons take turns. */
function pinnedSetups(): RunSetup[] {
  return MODE_IDS.flatMap((mode) =>
    TARGET_NAMES.flatMap((target) => DIFFICULTIES.map((difficulty) => ({ mode, target, difficulty }))),
  ).map((table, place) => {
    const weapon = WEAPONS[place % WEAPONS.length] ?? LASER;
    return { ...table, weapon, rules: RULES_VERSION, seed: place + 1, timing: 'standard' };
  });
}

function writePin(root: string): void {
  const replays = pinnedSetups().flatMap((setup, id) => {
    const replay = tapeBotRun(setup, 'casual', RESTLESS_SECONDS).replay(id);
    const name = `${setup.target} ${setup.mode} ${setup.difficulty} ${setup.weapon.name}`;
    return replay ? { name, end: finalState(replayCode(replay)), code: replayCode(replay) } : [];
  });
  const pin: Pin = { rulebook: CURRENT_RULES, replays };
  const path = join(root, pinFile(RULES_VERSION));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(pin, null, 2)}\n`);
  console.log(`wrote ${pinFile(RULES_VERSION)}`);
}

function retire(root: string, { rulebook }: Pin): void {
  const path = join(root, PAST_RULES_FILE);
  const text = readFileSync(path, 'utf8');
  const end = text.lastIndexOf('];');
  if (end < 0) fail(PAST_RULES_FILE, 'does not end its list with "];". Restore it from git.');
  writeFileSync(path, `${text.slice(0, end)}  ${JSON.stringify(rulebook)},\n${text.slice(end)}`);
  console.log(`wrote ${PAST_RULES_FILE}`);
}

export function addVersion(root: string, amend: boolean): void {
  // An unfair tuning is refused before anything is written.
  for (const setup of pinnedSetups()) for (const weapon of WEAPONS) new Run(settingsOf({ ...setup, weapon }));
  const pin = amend ? null : readPin(root, RULES_VERSION);
  if (pin && changedNumbers(pin).length > 0) {
    retire(root, pin);
    // This process has the old list loaded. The next finds a version with no pin, and makes one.
    const command = [join(root, 'bin', 'charge-volley.mjs'), 'rules'];
    process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
    return;
  }
  if (!pin) writePin(root);
  requirePinnedRules(root);
  console.log(`The rules are at version ${RULES_VERSION}, and every version plays as it was pinned.`);
}
