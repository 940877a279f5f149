// Keeps the results of slow steps between runs, by a hash of all that they were made from.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** `npm ci` empties it, so an entry never outlives the libraries that made it. */
const FOLDER = join(__dirname, '..', 'node_modules', '.cache', 'charge-volley');

export function hashOf(...inputs: readonly (string | Buffer)[]): string {
  return inputs
    .reduce((hash, input) => hash.update(`${input.length} `).update(input), createHash('sha1'))
    .digest('hex');
}

export function recall(key: string): Buffer | undefined {
  return existsSync(join(FOLDER, key)) ? readFileSync(join(FOLDER, key)) : undefined;
}

export function remember(key: string, bytes: Buffer): Buffer {
  // By a rename, so that another build never reads half of it.
  const draft = join(FOLDER, randomUUID());
  try {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(draft, bytes);
    renameSync(draft, join(FOLDER, key));
  } catch {
    // An installed copy can be read-only, and is then only slower.
  }
  return bytes;
}

export function cachedJson<T>(key: string, make: () => T): T {
  return JSON.parse(String(recall(key) ?? remember(key, Buffer.from(JSON.stringify(make()))))) as T;
}
