// A package as a host sees it. It works in Node and in a worker.

type ModuleCode = (require: (path: string) => unknown, module, exports) => void;

/** Its files, by their paths from its root. */
export interface PackageAccess {
  has(path: string): boolean;
  bytes(path: string): Uint8Array;
  text(path: string): string;
  /** A script, wrapped as a host wraps it. */
  compile(path: string): ModuleCode;
}

export function asModule(code: string) {
  return `(function (require, module, exports) {${code}\n})`;
}

export function normalised(path: string) {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

export class BuiltPackage {
  /** Creator built it, so it runs the real engine. */
  readonly hasEngine: boolean;
  /** Their folders by their names. */
  readonly subpackages: Map<string, string>;
  private readonly fetched = new Set<string>();
  private readonly modules = new Map<string, { exports: unknown }>();

  constructor(readonly access: PackageAccess) {
    const { subpackages, subPackages } = JSON.parse(access.text('game.json'));
    this.subpackages = new Map((subpackages ?? subPackages ?? []).map(({ name, root }) => [name, normalised(root)]));
    this.hasEngine = access.text('game.js').includes('web-adapter');
  }

  /** A subpackage's files are not there until it has been fetched. */
  has(file: string) {
    const path = normalised(file);
    const isAway = [...this.subpackages.values()].some(
      (root) => path.startsWith(`${root}/`) && !this.fetched.has(root),
    );
    return !isAway && this.access.has(path);
  }

  read(file: string) {
    return this.access.bytes(normalised(file));
  }

  fetchSubpackage(root: string) {
    this.fetched.add(root);
    if (this.has(`${root}/game.js`)) this.require(`${root}/game.js`);
  }

  /** Runs a script once. As on the hosts, a path counts from the script that asks, or else from the root. */
  require(wanted: string, from = '') {
    const paths = [`${from}/../${wanted}`, wanted].flatMap((path) => [path, `${path}.js`]).map(normalised);
    const path = paths.find((candidate) => candidate.endsWith('.js') && this.has(candidate));
    if (!path) throw new Error(`module '${wanted}' is not defined`);
    if (!this.modules.has(path)) {
      const module = { exports: {} };
      this.modules.set(path, module);
      this.access.compile(path)((next) => this.require(next, path), module, module.exports);
    }
    return this.modules.get(path).exports;
  }
}
