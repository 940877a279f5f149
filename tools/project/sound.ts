import { readFileSync } from 'node:fs';
import { fail } from '../fault';
import type { Asset, Project } from './project';

/** How each kind of file begins, read as Latin-1. */
const OPENINGS: Readonly<Record<string, RegExp>> = { '.mp3': /^(ID3|\xff[\xe0-\xff])/, '.wav': /^RIFF[^]{4}WAVE/ };

export const SOUND_KINDS = Object.keys(OPENINGS);

/** Refuses a file that is not what its name says, which a phone would play as silence. */
export function readSound(project: Project, asset: Asset): Buffer {
  const bytes = readFileSync(project.pathOf(asset));
  const format = asset.kind.slice(1).toUpperCase();
  if (!OPENINGS[asset.kind]?.test(bytes.toString('latin1', 0, 12)))
    fail(asset.file, `is not ${format} audio. Export it again as ${format}; a new ending does not convert it.`);
  return bytes;
}
