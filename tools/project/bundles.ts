import { objectAt, readJson } from './json';
import { baseName } from './project';
import type { Asset, Project } from './project';

const BUILDER_SETTINGS = 'settings/v2/packages/builder.json';

/** A folder that Creator builds as an asset bundle. */
export interface BundleFolder {
  readonly name: string;
  readonly folder: string;
  /** A host fetches it when it is first asked for. */
  readonly isSubpackage: boolean;
  readonly assets: readonly Asset[];
}

export function bundlesOf(project: Project): BundleFolder[] {
  const configs = objectAt(readJson(project.root, BUILDER_SETTINGS), 'bundleConfig', 'custom');
  return project.ofKind('folder').flatMap((asset) => {
    const { isBundle, bundleName, bundleConfigID } = objectAt(asset.meta, 'userData');
    if (isBundle !== true) return [];
    const { compressionType } = objectAt(configs, String(bundleConfigID), 'configs', 'miniGame', 'fallbackOptions');
    return {
      name: typeof bundleName === 'string' && bundleName !== '' ? bundleName : baseName(asset),
      folder: asset.file,
      isSubpackage: compressionType === 'subpackage',
      assets: project.assets.filter(({ file }) => file.startsWith(`${asset.file}/`)),
    };
  });
}
