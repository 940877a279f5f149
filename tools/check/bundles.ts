import { RESOURCES_BUNDLE, SOUNDS_BUNDLE } from '../../assets/scripts/app/bundles/bundle-names';
import type { Fault } from '../fault';
import { bundlesOf } from '../project/bundles';
import { SUBPACKAGES } from '../project/game-bundles';
import type { Project } from '../project/project';

/** Each bundle that the game asks for is there, and holds nothing that Creator would refuse or run apart. */
export function checkBundles(project: Project): Fault[] {
  const bundles = bundlesOf(project);
  const missing = [...SUBPACKAGES, RESOURCES_BUNDLE, SOUNDS_BUNDLE]
    .filter((name) => !bundles.some((bundle) => bundle.name === name))
    .map((name) => ({
      file: 'assets/bundles',
      cause: `has no bundle named ${name}, which the game loads. In Creator, select its folder and tick Is Bundle.`,
    }));
  const misplaced = bundles.flatMap(({ folder, name, assets }) => [
    ...assets
      .filter(({ kind }) => kind === '.ts')
      .map(({ file }) => ({ file, cause: 'is in a bundle. Move it, with its meta, to assets/scripts.' })),
    ...bundles
      .filter((other) => other.folder.startsWith(`${folder}/`) || (other.name === name && other.folder > folder))
      .map((other) => ({ file: other.folder, cause: `is a bundle inside ${folder}, or has the same name` })),
  ]);
  return [...missing, ...misplaced];
}
