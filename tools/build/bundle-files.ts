import { bundleFolder, BUNDLES_GLOBAL, bundleScript } from '../lite/pack-format';
import type { PackedAsset, PackedBundle } from '../lite/pack-format';
import type { Media } from './media';
import type { BundlePlan } from './pack-assets';
import type { PackageFiles } from './package-files';

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
};

/** A bundle's script and its media. A page opened from disk may read no other file, so the web's are inside the script. */
export async function bundleFiles(
  { name, isSubpackage, assets, paths }: BundlePlan,
  media: ReadonlyMap<string, Media>,
  isForWeb: boolean,
): Promise<PackageFiles> {
  const files: PackageFiles = new Map();
  const withFile = async ([id, asset]: [string, PackedAsset]): Promise<[string, PackedAsset]> => {
    const own = await media.get(id)?.(isForWeb);
    if (!own || !('file' in asset)) return [id, asset];
    if (isForWeb)
      return [id, { ...asset, file: `data:${MEDIA_TYPES[own.kind]};base64,${own.bytes.toString('base64')}` }];
    const file = `${bundleFolder(name, isSubpackage)}/${id}${own.kind}`;
    files.set(file, own.bytes);
    return [id, { ...asset, file }];
  };
  const packed: PackedBundle = {
    assets: Object.fromEntries(await Promise.all(Object.entries(assets).map(withFile))),
    paths,
  };
  const registry = `${isForWeb ? 'window' : 'GameGlobal'}.${BUNDLES_GLOBAL}`;
  const script = `(${registry} = ${registry} || {})[${JSON.stringify(name)}] = ${JSON.stringify(packed)};\n`;
  return files.set(bundleScript(name, isSubpackage), Buffer.from(script));
}
