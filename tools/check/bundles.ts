import { FIRST_BUNDLE, FONTS_BUNDLE, SOUNDS_BUNDLE } from '../../assets/scripts/app/navigation/bundle-names';
import type { Fault } from '../fault';
import { bundlesOf, MAIN_PRIORITY } from '../project/bundles';
import type { BundleFolder } from '../project/bundles';
import { SUBPACKAGES } from '../project/game-bundles';
import type { Project } from '../project/project';

/** Each bundle that the game asks for is there, and holds nothing that Creator would refuse or run apart. */
export function checkBundles(project: Project): Fault[] {
  const bundles = bundlesOf(project);
  const missing = [...SUBPACKAGES, SOUNDS_BUNDLE]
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
  return [...missing, ...misplaced, ...priorityFaults(bundles)];
}

/** Creator puts a shared picture in the bundle of the highest priority, which must be one that is opened before the rest. */
function priorityFaults(bundles: readonly BundleFolder[]): Fault[] {
  const own = bundles.filter(({ name }) => SUBPACKAGES.includes(name));
  return own.flatMap(({ name, folder, priority }) => {
    const above = own.filter(
      (other) =>
        other.name !== name && (other.name === FIRST_BUNDLE || (other.name === FONTS_BUNDLE && name !== FIRST_BUNDLE)),
    );
    const ceiling = Math.min(MAIN_PRIORITY, ...above.map((other) => other.priority));
    return priority < ceiling
      ? []
      : {
          file: folder,
          cause: `has the priority ${priority}. Set it below ${ceiling}, or the game cannot load what it shares.`,
        };
  });
}
