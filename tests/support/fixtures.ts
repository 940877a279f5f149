import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAVE_KEY } from '../../assets/scripts/app/save/save-file';
import { ROOT } from './paths';

/** Each was written by the game. Never edit one: every later version must open it. */
export function fixture(name: string) {
  return readFileSync(join(ROOT, 'tests/fixtures', name), 'utf8');
}

/** Prepares a host with that save in its storage. */
export function storing(name: string) {
  return (host) => (host.storage[SAVE_KEY] = fixture(name));
}
