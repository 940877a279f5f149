import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { FaultError } from '../fault';
import { formatJson } from './json';
import { dropDeletedMissions } from './deleted-missions';
import { isKnownKind, refreshedMeta } from './meta';
import { FRAME_ID } from './picture';
import type { Borders } from './picture';
import { Project } from './project';

/**
 * Adds missing metas and refreshes the rest, keeping every uuid. Gives the files that it wrote.
 * `newBorders` gives the 9-slice borders, by file, of pictures that have no meta yet.
 */
export async function refreshMetas(
  root: string,
  newBorders: ReadonlyMap<string, Borders> = new Map(),
): Promise<string[]> {
  const project = new Project(root);
  // Writing over one would lose its uuid, and with it every reference to the asset.
  if (project.unreadableMetas.length > 0) throw new FaultError(project.unreadableMetas);

  const { assets } = project;
  const before = assets.map(({ meta }) => formatJson(meta));
  // First, because a font's meta holds the uuid of its picture.
  assets.forEach((asset, place) => {
    if (asset.uuid !== '') return;
    const [borderLeft, borderTop, borderRight, borderBottom] = newBorders.get(asset.file) ?? [];
    const subMetas = { [FRAME_ID]: { userData: { borderLeft, borderTop, borderRight, borderBottom } } };
    const seed =
      borderLeft === undefined ? null : { ver: '', importer: '', imported: true, uuid: '', files: [], subMetas };
    assets[place] = { ...asset, uuid: randomUUID(), meta: asset.meta ?? seed };
  });

  const written: string[] = [];
  for (const [place, asset] of assets.entries()) {
    if (!isKnownKind(asset)) continue;
    const text = formatJson(await refreshedMeta(project, asset));
    if (text === before[place]) continue;
    writeFileSync(`${project.pathOf(asset)}.meta`, text);
    written.push(`${asset.file}.meta`);
  }
  return [...written, ...dropDeletedMissions(project)];
}
