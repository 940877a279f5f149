import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { legacyHookDecode as decodeText } from '@exodus/bytes/encoding-lite.js';
import { objectAt } from '../project/json';
import type { JsonObject } from '../project/json';

/** A package's files by their path in it, with forward slashes. */
export type PackageFiles = Map<string, Buffer>;

/** A host's tools keep their own settings here. */
const PRIVATE_CONFIG = 'project.private.config.json';

export function readFolder(folder: string): PackageFiles {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.') && entry.name !== 'Thumbs.db')
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path).split(sep).join('/'), readFileSync(path)]));
}

/** Null if the file is missing or is not JSON. */
export function jsonIn(files: PackageFiles, file: string): JsonObject | null {
  try {
    return objectAt(JSON.parse(decodeText(files.get(file) ?? Buffer.alloc(0))));
  } catch {
    return null;
  }
}

export function bytesIn(files: Iterable<Buffer>): number {
  return Array.from(files).reduce((sum, { length }) => sum + length, 0);
}

/** Replaces the folder's contents with the package. The folder itself stays, as a host's tools may have it open. */
export function writePackage(folder: string, files: PackageFiles): void {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (name !== PRIVATE_CONFIG) rmSync(join(folder, name), { recursive: true });
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}
