// What the project uses and the lite runtime lacks.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { cachedJson, hashOf } from '../cache';
import type { Fault } from '../fault';
import type { Script, ScriptIndex } from '../project/scripts';
import { readFolder } from './package-files';
import type * as Finder from './script-gaps';
import type { ScriptGap } from './script-gaps';

const USES = { import: 'imports', member: 'uses', call: 'gives arguments of another kind to' };

export interface ScriptPlan {
  /** The scripts to link: each that declares a class, but for those that no scene uses and that have gaps. */
  readonly entries: readonly Script[];
  /** In those, and in all that they import. */
  readonly gaps: readonly ScriptGap[];
}

/** `classes` are those that the scenes and prefabs of a build name. */
export function planScripts(root: string, { scripts }: ScriptIndex, classes: ReadonlySet<string>): ScriptPlan {
  const all = gapsIn(root, scripts);
  const importsByFile = new Map(scripts.map((script) => [script.file, importedFiles(script)]));
  const gapsUnder = (entries: readonly Script[]): ScriptGap[] => {
    const reached = new Set(entries.map(({ file }) => file));
    for (const file of reached) for (const other of importsByFile.get(file) ?? []) reached.add(other);
    return all.filter(({ file }) => reached.has(file));
  };
  const declaring = scripts.filter((script) => script.classes.length > 0);
  if (all.length === 0) return { entries: declaring, gaps: [] };
  const entries = declaring.filter(
    (script) => script.classes.some(({ name }) => classes.has(name)) || gapsUnder([script]).length === 0,
  );
  return { entries, gaps: gapsUnder(entries) };
}

export function describeGap({ file, line, kind, name }: ScriptGap): Fault {
  return { file: `${file}:${line}`, cause: `${USES[kind]} ${name}` };
}

/** Each import can name either of two files. */
function importedFiles({ file, imports }: Script): string[] {
  const paths = imports.map((path) =>
    path.startsWith('db://') ? path.slice('db://'.length) : posix.join(file, '..', path),
  );
  return paths.flatMap((path) => [`${path}.ts`, `${path}/index.ts`]);
}

function gapsIn(root: string, scripts: readonly Script[]): ScriptGap[] {
  const runtime = readFolder(join(__dirname, '..', 'lite', 'cc')).values();
  const key = hashOf(
    readFileSync(join(__dirname, 'script-gaps.ts')),
    ...runtime,
    ...scripts.flatMap(({ file, text }) => [file, text]),
  );
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- TypeScript takes long to load, and is seldom needed
  return cachedJson(key, () => (require('./script-gaps') as typeof Finder).findScriptGaps(root, scripts));
}
