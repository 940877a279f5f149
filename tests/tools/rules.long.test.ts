import { spawnSync } from 'node:child_process';
import { RULES_VERSION } from '../../assets/scripts/app/rules/run-setup';
import { pinFault } from '../../tools/rules/pins';
import { ROOT } from '../support/paths';
import { useProjectCopies } from '../support/project-copy';

const VERSIONS = Array.from({ length: RULES_VERSION }, (_, place) => place + 1);
const [TUNING, PAST] = ['assets/scripts/core/tuning.ts', 'assets/scripts/app/rules/past-rules.ts'];

test.each(VERSIONS)('version %i of the rules plays as it was pinned', (version) => {
  const fault = pinFault(ROOT, version);
  // Thrown, so that its advice is printed as it was written.
  if (fault) throw new Error(fault);
});

const newCopy = useProjectCopies();

function clone() {
  const copy = newCopy();
  const node = (...args) => spawnSync(process.execPath, args, { cwd: copy.root, encoding: 'utf8' });
  const gate = () => node('-r', 'tsx/cjs', '-e', "require('./tools/rules/pins.ts').requirePinnedRules('.')").stderr;
  return { copy, gate, rules: (...flags) => copy.command('rules', ...flags) };
}

test('a retune says how to add a version, and one command adds it and keeps the old replays true', () => {
  const { copy, gate, rules } = clone();
  copy.replace(TUNING, /cooldownMs: \d+/, 'cooldownMs: 133');
  copy.replace('assets/scripts/core/weapons/scatter.ts', /sideHalfWidthPx: \d+/, 'sideHalfWidthPx: 31');
  copy.replace('assets/scripts/core/weapons/rapid.ts', /power: \d+/, 'power: 23');
  copy.replace('assets/scripts/platform/profiles.ts', /speedPxPerSecond: \d+/, 'speedPxPerSecond: 77');
  expect(gate()).toMatch(/tuning\.cooldownMs was \d+ and is 133[^]*Run `npm run rules`/);

  const oldPin = copy.read('tests/fixtures/rules/v1.json');
  const verdict = `The rules are at version ${RULES_VERSION + 1}, and every version plays as it was pinned.`;
  expect(rules()).toMatchObject({ status: 0, stdout: expect.stringContaining(verdict) });
  expect(copy.read('tests/fixtures/rules/v1.json')).toBe(oldPin);
  expect(copy.json(`tests/fixtures/rules/v${RULES_VERSION + 1}.json`).rulebook.tuning.cooldownMs).toBe(133);

  const past = copy.read(PAST);
  copy.replace(TUNING, 'cooldownMs: 133', 'cooldownMs: 120');
  expect(rules('--amend')).toMatchObject({ status: 0, stdout: expect.stringContaining(verdict) });
  expect(copy.read(PAST)).toBe(past);
});

test("a change to a rule's code is told apart from a retune, and an unfair retune writes nothing", () => {
  const { copy, rules } = clone();
  copy.replace('assets/scripts/core/meteors/meteor-kind.ts', 'health <= power', 'health < power');
  expect(rules()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no longer plays as it did[^]*field of Tuning/),
  });

  const past = copy.read(PAST);
  copy.replace(TUNING, /noticeMs: \d+/, 'noticeMs: 20000');
  expect(rules()).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot be played fairly') });
  expect(copy.read(PAST)).toBe(past);
});
