import { join, sep } from 'node:path';
import type { Target } from '../../assets/scripts/platform/profiles';
import { UserError } from '../fault';
import type { OwnerSettings } from '../owner-settings';
import { buildWithCreator } from './creator-build';
import { deliverPackage } from './deliver-package';
import type { BuiltPackage, Runtime } from './deliver-package';
import { CREATOR_VERSION, findCreator } from './find-creator';
import { liteBuilder } from './lite-build';
import { BUILD_TARGETS } from './targets';

export interface BuildRequest {
  readonly root: string;
  /** The packages go in its folder's build/. */
  readonly settings: OwnerSettings;
  readonly targets: readonly Target[];
  /** Left out, it is Creator where that is installed. */
  readonly runtime?: Runtime;
  readonly debug?: boolean;
  /** What the lite runtime lacks gets a warning, and does not stop its build. */
  readonly skipsGaps?: boolean;
  /** Files that a host's lite package runs before the game's scripts. */
  readonly hostPrelude?: readonly string[];
  readonly log: (line: string) => void;
}

/** Builds, writes and checks each package. */
export async function makePackages(request: BuildRequest): Promise<BuiltPackage[]> {
  const { root, settings, targets, debug: isDebug = false, skipsGaps, hostPrelude, log } = request;
  // First, so that a mistyped id does not cost a build.
  for (const target of targets) if (target !== 'web') settings.appId(target);
  const executable = chooseCreator(request);
  log(
    `Building${isDebug ? ' for debugging' : ''} with ${executable ? `Creator (${executable})` : 'the lite runtime'}.`,
  );
  const pathOf = (target: Target): string => join(settings.folder, 'build', BUILD_TARGETS[target].platform);
  const buildOne = executable
    ? (target: Target, isDebug: boolean) =>
        buildWithCreator({ executable, root, target, isDebug, log, logFile: `${pathOf(target)}.log` })
    : await liteBuilder(root, { warn: log, withMaps: true, hostPrelude, ...(skipsGaps && { use: 'test' }) });

  const runtime = executable ? 'creator' : 'lite';
  const built: BuiltPackage[] = [];
  for (const target of targets) {
    // On a host, a debug build is the release with a mark on it.
    const files = await buildOne(target, isDebug && target === 'web');
    built.push(await deliverPackage({ root, settings, target, runtime, isDebug, path: pathOf(target), log }, files));
  }
  return built;
}

function chooseCreator({ root, settings, runtime }: BuildRequest): string | undefined {
  if (runtime === 'lite') return undefined;
  // Creator writes into the project that it opens, and takes scripts under node_modules for a package's.
  const isInstalled = root.split(sep).includes('node_modules');
  const executable = isInstalled ? undefined : findCreator(settings.path('COCOS_CREATOR'));
  if (executable || runtime === undefined) return executable;
  throw new UserError(
    isInstalled
      ? 'Creator cannot open an installed copy. Clone the project, and build there.'
      : `Creator was not found. Install ${CREATOR_VERSION} in Cocos Dashboard, or set COCOS_CREATOR to it, or use --runtime lite.`,
  );
}
