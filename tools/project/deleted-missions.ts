import { writeFileSync } from 'node:fs';
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { isObject, listOf, readJson } from './json';
import type { Project } from './project';
import { assetUuid } from './scene-graph';

const LIST_PREFAB = 'assets/prefabs/screens/MissionsScreen.prefab';

/**
 * Takes the tiles of deleted side missions off their list, and gives the file if it wrote it.
 * A link is dropped only while there are more tiles than missions, so one that is broken by accident is still reported.
 */
export function dropDeletedMissions(project: Project): string[] {
  const asset = project.byFile(LIST_PREFAB);
  const entries = asset ? listOf(readJson(project.root, LIST_PREFAB)) : [];
  const list = entries.filter(isObject).find((entry) => 'tilePrefabs' in entry);
  const links = listOf(list?.tilePrefabs);
  const left = links.filter((link) => project.byUuid(assetUuid(link) ?? ''));
  if (!asset || !list || left.length === links.length || left.length < MISSION_KINDS.length) return [];
  list.tilePrefabs = left;
  // As Creator writes it, with no newline at the end.
  writeFileSync(project.pathOf(asset), JSON.stringify(entries, null, 2));
  return [LIST_PREFAB];
}
