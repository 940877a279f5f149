import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadTools } from './load-tools.mjs';

const { hashOf, readFolder, RESULTS, ROOT } = loadTools(
  'tools/cache.ts',
  'tools/build/package-files.ts',
  'tests/support/paths.ts',
);

/** All that a lite build reads. */
const SOURCES = ['assets', 'build-configs', 'build-templates', 'settings', 'tests/support', 'tools', 'types']
  .concat('package.json', 'package-lock.json', 'tsconfig.json')
  .map((path) => join(ROOT, path));
const [RELEASE, DEBUG] = ['release', 'debug'].map((kind) => join(RESULTS, kind));
const RECORD = join(RESULTS, 'built.json');

function fingerprintOf(paths) {
  const contentsOf = (path) => (path.endsWith('.json') ? [readFileSync(path)] : [...readFolder(path)].flat());
  return hashOf(...paths.map((path) => (existsSync(path) ? hashOf(...contentsOf(path)) : 'missing')));
}

/** Without the owner's ids, and not into build/, which a host's tools may have open. Gives the warnings. */
async function build() {
  const { makePackages, OwnerSettings, TARGET_NAMES } = loadTools(
    'tools/build/make-packages.ts',
    'tools/build/targets.ts',
    'tools/owner-settings.ts',
  );
  const lines = new Set();
  const request = {
    root: ROOT,
    targets: TARGET_NAMES,
    runtime: 'lite',
    skipsGaps: true,
    hostPrelude: ['tests/support/editable-data.ts'],
    log: (line) => lines.add(line),
  };
  for (const folder of [RELEASE, DEBUG]) {
    rmSync(folder, { recursive: true, force: true });
    await makePackages({ ...request, settings: new OwnerSettings(folder, {}), debug: folder === DEBUG });
  }
  return [...lines].filter((line) => line.startsWith('warning'));
}

/** Every suite plays the same packages. They are built again only when a byte of them or of their sources changes. */
export default async function buildPackages() {
  const sources = fingerprintOf(SOURCES);
  let last = existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, 'utf8')) : {};
  if (last.sources !== sources || last.packages !== fingerprintOf([RELEASE, DEBUG])) {
    last = { warnings: await build(), sources, packages: fingerprintOf([RELEASE, DEBUG]) };
    writeFileSync(RECORD, JSON.stringify(last));
  }
  for (const warning of last.warnings) process.stderr.write(`${warning}\n`);
}
