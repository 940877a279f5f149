import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../support/paths';
import { scratchFolder } from '../support/project-copy';

/** A script that sets the global `game` to a file's exports. It is minified and lowered, as a package is. */
export function scriptOf(file: string) {
  return buildSync({
    entryPoints: [join(ROOT, file)],
    ...{ bundle: true, minify: true, target: 'es2015', globalName: 'game', write: false },
  }).outputFiles[0].text;
}

function runIn(program: string, flags: string[], script: string) {
  // By its own folder, because jsc cannot open a path with Chinese in it.
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'play.js'), script);
  try {
    return JSON.parse(execFileSync(program, [...flags, 'play.js'], { cwd, encoding: 'utf8' }));
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    throw new Error('This test needs jsc on PATH, or JSC_PATH. On Debian it is in libjavascriptcoregtk-4.0-bin.', {
      cause: error,
    });
  }
}

/** A test on each engine that, after the script, the expression's JSON is what is expected. */
export function testOnEachEngine(newPage, script: string, expression: string, expected: unknown) {
  const json = `JSON.stringify(${expression})`;
  test('on Node', () => expect(runIn(process.execPath, [], `${script}\nconsole.log(${json})`)).toEqual(expected));

  test('on Chromium', async () => {
    const page = await newPage({});
    expect(JSON.parse(await page.evaluate(`${script}\n${json}`))).toEqual(expected);
  });

  test('on JavaScriptCore without JIT, as on an iPhone', () =>
    expect(runIn(process.env.JSC_PATH ?? 'jsc', ['--useJIT=false'], `${script}\nprint(${json})`)).toEqual(expected));
}
