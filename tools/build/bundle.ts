import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { build } from 'esbuild';
import type { BuildFailure, BuildOptions, Plugin } from 'esbuild';
import type { Target } from '../../assets/scripts/platform/profiles';
import { FaultError } from '../fault';
import type { Pack, SqueezedPack } from '../lite/pack-format';
import type { ScriptIndex } from '../project/scripts';
import { BUILD_TARGETS } from './targets';

const LITE = join(__dirname, '..', 'lite');
const CREDIT = '/*! Includes tiny-inflate, copyright (c) 2015-present Devon Govett, under the MIT licence. */';

export interface BundleJob {
  readonly root: string;
  readonly target: Target;
  readonly scripts: ScriptIndex;
  readonly pack: Pack;
  readonly sheetUrls: readonly string[];
  readonly firstSheets: number;
  readonly isDebug: boolean;
}

/** One classic script that holds the lite runtime, the game and its scene. */
export async function bundleGame({
  root,
  target,
  scripts,
  pack,
  sheetUrls,
  firstSheets,
  isDebug,
}: BundleJob): Promise<string> {
  const from = (...path: string[]): string => JSON.stringify(join(...path));
  const components = scripts.scripts.filter(({ classes }) => classes.length > 0);
  const entry = [
    ...components.map(({ file }) => `import ${from(root, file)};`),
    `import { createSurface } from ${from(LITE, 'hosts', target)};`,
    `import { launch } from ${from(LITE, 'launch')};`,
    `launch(createSurface(), ${JSON.stringify(squeeze(pack))}, ${JSON.stringify(sheetUrls)}, ${firstSheets});`,
  ];
  try {
    const linked = await bundle(entry.join('\n'), root, {
      format: 'esm',
      tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false, strict: true } },
      plugins: [liteEngine({ ...BUILD_TARGETS[target].flags, DEBUG: isDebug }), plainFields(root, scripts)],
    });
    // esbuild drops unused code before it puts in another module's constants, so the other adapters go only now.
    return await bundle(linked, root, {
      format: 'iife',
      banner: { js: CREDIT },
      tsconfigRaw: { compilerOptions: { strict: true } },
    });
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

/** A scene repeats itself, and deflates to a tenth. It is kept to ASCII, because the hosts have no TextDecoder. */
function squeeze(pack: Pack): SqueezedPack {
  const escape = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(pack).replace(/[^ -~]/g, escape);
  return { chars: json.length, base64: deflateRawSync(json, { level: 9 }).toString('base64') };
}

/** `@property` tells the editor about a field. The pack has matched the fields already, so here it is only weight. */
function plainFields(root: string, { scripts }: ScriptIndex): Plugin {
  const byPath = new Map(scripts.map((script) => [realpathSync(join(root, script.file)), script]));
  return {
    name: 'plain-fields',
    setup(plugin) {
      plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const script = byPath.get(path);
        return script && { contents: script.plainText, loader: 'ts' };
      });
    },
  };
}

async function bundle(contents: string, root: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    write: false,
    minify: true,
    // The hosts fill in library methods for old phones, but not syntax.
    target: 'es2015',
    charset: 'utf8',
    logLevel: 'silent',
  });
  return outputFiles.map(({ text }) => text).join('');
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
