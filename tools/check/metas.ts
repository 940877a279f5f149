import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { faultsOf } from '../fault';
import type { Fault } from '../fault';
import { isUuid } from '../project/ids';
import { isObject } from '../project/json';
import { isKnownKind, refreshedMeta } from '../project/meta';
import type { Asset, Project } from '../project/project';
import { heirOf } from '../project/refresh-metas';

const REMEDY = 'Run npm run metas.';
const CREATORS_REMEDY =
  'Only Creator imports this kind of file: open the project there, or move the file out of assets/.';

/** Every asset has a meta with its own uuid, and that meta is what Creator would write for the file as it is now. */
export async function checkMetas(project: Project): Promise<Fault[]> {
  const faults = missingOrClashingMetas(project);
  for (const asset of project.assets) {
    if (asset.meta && isKnownKind(asset) && !identityFault(project, asset))
      faults.push(...(await faultsOf(() => staleMeta(project, asset))));
  }
  return faults;
}

/** The faults that show without opening an asset. */
export function missingOrClashingMetas(project: Project): Fault[] {
  const isReadable = ({ metaFile }: Asset): boolean => !project.unreadable.some(({ file }) => file === metaFile);
  return [
    ...project.unreadable,
    ...project.orphanMetas.map((file) => {
      const heir = heirOf(project, file);
      const remedy = heir
        ? `Run npm run metas, which passes it on to ${heir.file}.`
        : 'If the asset was renamed, rename its meta too; if it was deleted, delete this.';
      return { file, cause: `has no asset. ${remedy}` };
    }),
    ...project.assets.filter(isReadable).flatMap((asset) => identityFault(project, asset) ?? []),
  ];
}

function identityFault(project: Project, asset: Asset): Fault | null {
  const { file, metaFile, uuid } = asset;
  if (asset.kind === 'folder' && readdirSync(project.pathOf(asset)).length === 0) {
    const cause = 'is an empty folder, which git would drop while keeping its meta. Put a file in it, or delete both.';
    return { file, cause };
  }
  const remedy = isKnownKind(asset) ? REMEDY : CREATORS_REMEDY;
  if (!asset.meta) return { file, cause: `has no .meta. ${remedy}` };
  if (!isUuid(uuid)) {
    const cause = `its uuid "${String(uuid)}" is not a lower-case uuid. Restore this meta from git, or else delete it. ${remedy}`;
    return { file: metaFile, cause };
  }
  const first = project.byUuid(uuid);
  if (first === asset) return null;
  return {
    file: metaFile,
    cause: `has the same uuid as ${first?.file}. Delete the meta of whichever is the copy. ${remedy}`,
  };
}

async function staleMeta(project: Project, asset: Asset): Promise<Fault[]> {
  const difference = firstDifference(asset.meta, await refreshedMeta(project, asset), []);
  return difference === null ? [] : [{ file: asset.metaFile, cause: `${difference}. ${REMEDY}` }];
}

function firstDifference(found: unknown, wanted: unknown, path: readonly string[]): string | null {
  if (isObject(found) && isObject(wanted)) {
    for (const key of new Set([...Object.keys(wanted), ...Object.keys(found)])) {
      const difference = firstDifference(found[key], wanted[key], [...path, key]);
      if (difference !== null) return difference;
    }
    return null;
  }
  const brief = (value: unknown): string => (value === undefined ? 'absent' : JSON.stringify(value).slice(0, 60));
  return isDeepStrictEqual(found, wanted)
    ? null
    : `${path.join('.')} is ${brief(found)}, and should be ${brief(wanted)}`;
}
