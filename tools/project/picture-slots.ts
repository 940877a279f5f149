// The place that the game has for each of its pictures. `npm run art` notes it when it draws the picture.
import { join } from 'node:path';
import { objectAt, readJson } from './json';
import { PICTURE_KINDS } from './picture';
import { withoutEnding } from './project';
import type { Asset, Project } from './project';

export const SLOTS_FILE = 'tools/art/slots.json';

export interface Slot {
  readonly width: number;
  readonly height: number;
  readonly isBackground?: boolean;
}

/** By the picture's path from the project's root, without its ending. */
export function readSlots(): Readonly<Record<string, Slot>> {
  return objectAt(readJson(join(__dirname, '..', '..'), SLOTS_FILE)) as Record<string, Slot>;
}

/** The pictures at a path that has no ending. There should be one. */
export function picturesAt(project: Project, path: string): Asset[] {
  return project.ofKind(...PICTURE_KINDS).filter(({ file }) => withoutEnding(file) === path);
}
