import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { BuildFailure, BuildOptions, BuildResult, Plugin } from 'esbuild';
import type { Target } from '../../assets/scripts/platform/profiles';
import { FaultError } from '../fault';
import type { Pack } from '../lite/pack-format';
import type { ScriptIndex } from '../project/scripts';
import { plainScript } from './plain-script';
import { squeezePack } from './squeeze';
import { BUILD_TARGETS } from './targets';

const LITE = join(__dirname, '..', 'lite');
const CREDIT = '/*! Includes tiny-inflate, copyright (c) 2015-present Devon Govett, under the MIT licence. */';

/** Stands for the pack and the sheets until the code is done. The pack needs its short names, and esbuild would escape the sheets. */
const DATA = '"the pack and the sheets"';

export interface BundleJob {
  readonly root: string;
  readonly target: Target;
  readonly scripts: ScriptIndex;
  readonly pack: Pack;
  /** The names of their files, or on the web their bytes as dense text. */
  readonly sheets: readonly string[];
  readonly firstSheets: number;
  readonly shortenable: readonly string[];
  readonly isDebug: boolean;
}

/** One classic script that holds the lite runtime, the game and its scene. */
export async function bundleGame({
  root,
  target,
  scripts,
  pack,
  sheets,
  firstSheets,
  shortenable,
  isDebug,
}: BundleJob): Promise<string> {
  const from = (...path: string[]): string => JSON.stringify(join(...path));
  const components = scripts.scripts.filter(({ classes }) => classes.length > 0);
  const entry = [
    ...components.map(({ file }) => `import ${from(root, file)};`),
    `import { createSurface } from ${from(LITE, 'hosts', target)};`,
    `import { launch } from ${from(LITE, 'launch')};`,
    `launch(createSurface(), ${DATA}, ${firstSheets});`,
  ];
  try {
    const linked = await bundle(entry.join('\n'), root, {
      format: 'esm',
      tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false, strict: true } },
      plugins: [
        liteEngine({ ...BUILD_TARGETS[target].flags, DEBUG: isDebug }),
        plainScripts(root, scripts, target !== 'web'),
      ],
      // A debug build keeps its names, so that its errors can be read.
      ...(!isDebug && { mangleProps: new RegExp(`^(${shortenable.join('|')})$`), mangleCache: {} }),
    });
    // esbuild drops unused code before it puts in another module's constants, so the other adapters go only now.
    const { code } = await bundle(linked.code, root, {
      format: 'iife',
      // The hosts fill in library methods for old phones, but not syntax. A browser with WebP has that of 2020.
      // It is lowered only now, because esbuild fails to lower and rename in one pass.
      target: target === 'web' ? 'es2020' : 'es2015',
      banner: { js: CREDIT },
      tsconfigRaw: { compilerOptions: { strict: true } },
    });
    const data = `${JSON.stringify(squeezePack(pack, linked.mangleCache ?? {}))},["${sheets.join('","')}"]`;
    return code.replace(DATA, () => data);
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw new FaultError(
      errors.map(({ text, location }) => ({
        file: location ? `${location.file}:${location.line}` : 'assets',
        cause: text.replace(
          /^No matching export in .*cc\/index\.ts" for import (.*)/,
          'the lite runtime has no $1. Build with Cocos Creator instead.',
        ),
      })),
    );
  }
}

function plainScripts(root: string, { scripts }: ScriptIndex, isChineseOnly: boolean): Plugin {
  const byPath = new Map(scripts.map((script) => [realpathSync(join(root, script.file)), script]));
  return {
    name: 'plain-scripts',
    setup(plugin) {
      plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const script = byPath.get(path);
        return script && { contents: plainScript(script, isChineseOnly), loader: 'ts' };
      });
    },
  };
}

async function bundle(
  contents: string,
  root: string,
  options: BuildOptions,
): Promise<Pick<BuildResult, 'mangleCache'> & { code: string }> {
  const { outputFiles, mangleCache } = await build({
    ...options,
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    write: false,
    minify: true,
    charset: 'utf8',
    logLevel: 'silent',
  });
  return { code: outputFiles.map(({ text }) => text).join(''), mangleCache };
}

function liteEngine(environment: Readonly<Record<string, boolean>>): Plugin {
  const flags = Object.entries(environment).map(([name, value]) => `export const ${name} = ${value};`);
  return {
    name: 'lite-engine',
    setup(plugin) {
      plugin.onResolve({ filter: /^cc$/ }, () => ({ path: join(LITE, 'cc', 'index.ts') }));
      plugin.onResolve({ filter: /^cc\/env$/ }, ({ path }) => ({ path, namespace: 'flags' }));
      plugin.onLoad({ filter: /./, namespace: 'flags' }, () => ({ contents: flags.join('\n') }));
    },
  };
}
