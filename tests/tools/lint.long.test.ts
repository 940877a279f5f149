import { spawnSync } from 'node:child_process';
import { ROOT } from '../support/paths';

const CASES = [
  ['core/run.ts', "import '../app/game';", 'Imports point one way'],
  ['core/run.ts', "import '../platform/store';", 'Imports point one way'],
  ['platform/store.ts', "import '../app/game';", 'Imports point one way'],
  ['app/game.ts', "import '../view/Boot';", 'Imports point one way'],
  ['app/game.ts', "import 'cc';", 'Only view imports cc'],
  ['view/Boot.ts', "import 'lodash';", 'no script imports another package'],
  ['view/Boot.ts', 'wx.vibrateLong();', 'Only platform names a host'],
  ['app/game.ts', 'document.close();', 'Only platform names a host'],
  ['platform/store.ts', "btoa('a');", 'hosts may lack it'],
  ['core/run.ts', 'Date.now();', 'Time comes in as steps'],
  ['core/run.ts', 'Math.random();', 'the same on every phone'],
  ['core/run.ts', 'Math.hypot(1, 2);', 'the same on every phone'],
  ['app/game.ts', 'export const all = [...new Set([1])];', 'loose build'],
  ['app/game.ts', 'export let thing: any;', 'Unexpected any'],
];

// In a process of its own, because ESLint loads its config in a way that Jest's sandbox refuses.
const LINT_EACH = `
  const eslint = new (require('eslint').ESLint)();
  (async () => {
    const found = [];
    for (const [file, code] of ${JSON.stringify(CASES)}) {
      const [{ messages }] = await eslint.lintText(code, { filePath: 'assets/scripts/' + file });
      found.push(messages.map(({ message }) => message).join(' '));
    }
    console.log(JSON.stringify(found));
  })();`;

test('lint holds the layers, and keeps clocks, chance and inexact arithmetic out of the rules', () => {
  const { stdout } = spawnSync(process.execPath, ['-e', LINT_EACH], { cwd: ROOT, encoding: 'utf8' });
  expect(JSON.parse(stdout)).toEqual(CASES.map(([, , message]) => expect.stringContaining(message)));
});
