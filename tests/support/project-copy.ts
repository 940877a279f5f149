import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from './paths';

const folders: string[] = [];

afterEach(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** Lasts for one test. Its name has a space and Chinese in it, as the owner's may. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), '蓄力 齐射-')));
  return folders.at(-1);
}

/** A copy of the Creator project for a test to change. */
export class ProjectCopy {
  readonly root = scratchFolder();

  constructor() {
    for (const folder of ['assets', 'settings', 'build-templates', 'build-configs'])
      cpSync(join(ROOT, folder), this.pathOf(folder), { recursive: true });
  }

  /** So that its own command line runs on its own scripts. */
  withTools() {
    for (const path of ['bin', 'tools', 'tests/fixtures', 'package.json', 'tsconfig.json'])
      cpSync(join(ROOT, path), this.pathOf(path), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), this.pathOf('node_modules'), 'junction');
    return this;
  }

  pathOf(file: string) {
    return join(this.root, file);
  }

  read(file: string) {
    return readFileSync(this.pathOf(file), 'utf8');
  }

  json(file: string) {
    return JSON.parse(this.read(file));
  }

  write(file: string, contents: string | Buffer) {
    mkdirSync(dirname(this.pathOf(file)), { recursive: true });
    writeFileSync(this.pathOf(file), contents);
  }

  remove(file: string) {
    rmSync(this.pathOf(file), { recursive: true });
  }

  replace(file: string, text: string | RegExp, replacement: string) {
    const changed = this.read(file).replace(text, replacement);
    if (changed === this.read(file)) throw new Error(`${file} has no ${text}.`);
    this.write(file, changed);
  }

  editJson(file: string, change: (value) => unknown) {
    const value = this.json(file);
    change(value);
    this.write(file, `${JSON.stringify(value, null, 2)}\n`);
  }
}

/** In the entries of a scene or prefab: the node of that name. */
export function nodeIn(entries, name: string) {
  return entries.find((entry) => entry.__type__ === 'cc.Node' && entry._name === name);
}

/** The node's component that has this field. */
export function componentIn(entries, name: string, field: string) {
  return nodeIn(entries, name)
    ._components.map(({ __id__ }) => entries[__id__])
    .find((component) => field in component);
}

export function addEntry(entries, entry) {
  return { __id__: entries.push(entry) - 1 };
}

export function addComponent(entries, name: string, component) {
  const node = nodeIn(entries, name);
  node._components.push(addEntry(entries, { ...component, node: { __id__: entries.indexOf(node) } }));
}
