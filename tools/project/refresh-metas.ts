import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FaultError } from '../fault';
import { endingOf } from '../folders';
import { formatJson } from './json';
import { isKnownKind, refreshedMeta } from './meta';
import { FRAME_ID, PICTURE_KINDS } from './picture';
import type { JsonObject } from './json';
import { Project, withoutEnding } from './project';
import type { Asset } from './project';
import { SOUND_KINDS } from './sound';

/**
 * Adds missing metas and refreshes the rest, keeping every uuid. Gives the files that it wrote.
 * `newFrames` gives the sprite frame's settings, by file, of pictures that have no meta yet.
 */
export async function refreshMetas(
  root: string,
  newFrames: ReadonlyMap<string, JsonObject> = new Map(),
): Promise<string[]> {
  passOnMetas(new Project(root));
  const project = new Project(root);
  // Writing over one would lose its uuid, and with it every reference to the asset.
  if (project.unreadable.length > 0) throw new FaultError(project.unreadable);

  const { assets } = project;
  const before = assets.map(({ meta }) => formatJson(meta));
  // First, because a font's meta holds the uuid of its picture.
  assets.forEach((asset, place) => {
    if (asset.uuid !== '') return;
    const userData = newFrames.get(asset.file);
    const subMetas = { [FRAME_ID]: { userData } };
    const seed = userData ? { ver: '', importer: '', imported: true, uuid: '', files: [], subMetas } : null;
    assets[place] = { ...asset, uuid: randomUUID(), meta: asset.meta ?? seed };
  });

  const written: string[] = [];
  for (const [place, asset] of assets.entries()) {
    if (!isKnownKind(asset)) continue;
    const text = formatJson(await refreshedMeta(project, asset));
    if (text === before[place]) continue;
    writeFileSync(join(root, asset.metaFile), text);
    written.push(asset.metaFile);
  }
  return written;
}

/** A picture or sound that has taken another's place in another format takes its meta too, and so its uses. */
function passOnMetas(project: Project): void {
  for (const orphan of project.orphanMetas) {
    const heir = heirOf(project, orphan);
    if (heir) renameSync(join(project.root, orphan), join(project.root, heir.metaFile));
  }
}

/** The file with no meta that has the name of this meta's lost one, and another ending. */
export function heirOf(project: Project, orphanMeta: string): Asset | undefined {
  const gone = withoutEnding(orphanMeta);
  const kinds = [PICTURE_KINDS, SOUND_KINDS].find((family) => family.includes(endingOf(gone))) ?? [endingOf(gone)];
  return project
    .ofKind(...kinds)
    .find(
      ({ file, metaFile }) => withoutEnding(file) === withoutEnding(gone) && !existsSync(join(project.root, metaFile)),
    );
}
