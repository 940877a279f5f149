import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { RULES_VERSION } from '../../assets/scripts/app/rules/run-setup';
import { readPin } from '../../tools/rules/pins';
import { useChromium } from '../browser/chromium';
import { ROOT } from '../support/paths';
import { scratchFolder } from '../support/project-copy';

const FRAMES = {
  ...Object.fromEntries([30, 60, 90, 120, 144].map((hz) => [`${hz} Hz`, [1 / hz]])),
  'uneven frames': [0.0161, 0.004, 0.0333, 0.5, 0, 0.0171, -1, 0.0009, 0.049],
};
const REPLAYS = Array.from({ length: RULES_VERSION }, (_, place) => readPin(ROOT, place + 1).replays).flat();
const EXPECTED = Object.fromEntries(Object.keys(FRAMES).map((name) => [name, REPLAYS.map(({ end }) => end)]));

// Minified and lowered, as a package is.
const [{ text: GAME }] = buildSync({
  entryPoints: [join(ROOT, 'tools/rules/final-state.ts')],
  ...{ bundle: true, minify: true, target: 'es2015', globalName: 'game', write: false },
}).outputFiles;
const PLAY_ALL = `JSON.stringify(Object.fromEntries(Object.entries(${JSON.stringify(FRAMES)}).map(([name, frames]) =>
  [name, ${JSON.stringify(REPLAYS.map(({ code }) => code))}.map((code) => game.finalState(code, frames))])))`;

function playIn(program: string, flags: string[], print: string) {
  // By its own folder, because jsc cannot open a path with Chinese in it.
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'play.js'), `${GAME}\n${print}(${PLAY_ALL})`);
  try {
    return JSON.parse(execFileSync(program, [...flags, 'play.js'], { cwd, encoding: 'utf8' }));
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    throw new Error('This test needs jsc on PATH, or JSC_PATH. On Debian it is in libjavascriptcoregtk-4.0-bin.', {
      cause: error,
    });
  }
}

describe('every pinned replay ends in the same state at every frame rate', () => {
  const newPage = useChromium();

  test('on Node', () => {
    expect(REPLAYS.length).toBeGreaterThanOrEqual(18);
    expect(playIn(process.execPath, [], 'console.log')).toEqual(EXPECTED);
  });

  test('on Chromium', async () => {
    const page = await newPage({});
    expect(JSON.parse(await page.evaluate(`${GAME}\n${PLAY_ALL}`))).toEqual(EXPECTED);
  });

  test('on JavaScriptCore without JIT, as on an iPhone', () => {
    expect(playIn(process.env.JSC_PATH ?? 'jsc', ['--useJIT=false'], 'print')).toEqual(EXPECTED);
  });
});
