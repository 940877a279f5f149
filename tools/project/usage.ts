import { bundlesOf } from './bundles';
import { readText } from './json';
import type { Asset, Project } from './project';

const usedByProject = new WeakMap<Project, ReadonlySet<Asset>>();

/** What a build takes: the scenes, all that is in a bundle, and whatever those refer to. */
export function usedAssets(project: Project): ReadonlySet<Asset> {
  const known = usedByProject.get(project);
  if (known) return known;
  const used = new Set([...project.ofKind('.scene'), ...bundlesOf(project).flatMap(({ assets }) => assets)]);
  for (const { kind, file } of used) {
    const text = kind === '.scene' || kind === '.prefab' ? readText(project.root, file) : '';
    for (const [, uuid = ''] of text.matchAll(/"__uuid__":\s*"([^"]+)"/g)) {
      const other = project.byUuid(uuid);
      if (other) used.add(other);
    }
  }
  usedByProject.set(project, used);
  return used;
}

/** The scenes and prefabs that a build takes. No other may stop one. */
export function usedTrees(project: Project): Asset[] {
  return project.ofKind('.scene', '.prefab').filter((asset) => usedAssets(project).has(asset));
}
