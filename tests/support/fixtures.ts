import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths';

/** Each was written by the game. Never edit one: every later version must open it. */
export function fixture(name: string) {
  return readFileSync(join(ROOT, 'tests/fixtures', name), 'utf8');
}
