// Estimates the size of Creator's own build for a host, on a machine that has no Creator.
import { statSync } from 'node:fs';
import { FIRST_BUNDLE } from '../../../assets/scripts/app/navigation/bundle-names';
import type { HostName } from '../../build/hosts';
import { configFile } from '../../build/targets';
import { listOf, objectAt, readJson } from '../../project/json';
import type { JsonObject } from '../../project/json';
import type { Asset, Project } from '../../project/project';
import { assetBytes, packAtlases, scriptBytes } from './built-bytes';
import type { PackedAtlas } from './built-bytes';
import { MAIN_BUNDLE, sortIntoBundles } from './bundle-contents';
import type { BundleContents } from './bundle-contents';

/** The bundles that the game waits for before its title plays. */
export const LAUNCH_BUNDLES: readonly string[] = [FIRST_BUNDLE];

export const ENGINE_SETTINGS = 'settings/v2/packages/engine.json';

/** The engine waits for these before it shows any scene. */
const PRELOADED_BUNDLES = [MAIN_BUNDLE, 'resources'];
/** With a host's adapters and the start-up code. It is scaled from a 3.8.8 package to the features below. */
const ENGINE_KB = 1500;
const COUNTED_FEATURES = '2d affine-transform audio base gfx-webgl graphics legacy-pipeline mask tween ui'.split(' ');
/** The engine's shaders and materials, which go wherever the main bundle goes. */
const INTERNAL_BUNDLE_KB = 100;

export interface Part {
  /** An asset's file, or words such as "the scripts". */
  readonly name: string;
  readonly kb: number;
  /** What the owner needs to know to find its cause. */
  readonly note?: string;
}

export interface BundleSize {
  readonly name: string;
  readonly isSubpackage: boolean;
  readonly kb: number;
}

/** In whole KB of 1,024 bytes. */
export interface SizeEstimate {
  readonly mainPackageKb: number;
  /** The main package, and the subpackages that a launch waits for. */
  readonly beforeTitleKb: number;
  readonly totalKb: number;
  /** Of the main package, largest first. */
  readonly parts: readonly Part[];
  readonly bundles: readonly BundleSize[];
  /** Engine features that are switched on, and that make the real package larger than the estimate. */
  readonly uncountedFeatures: readonly string[];
}

export async function estimateCreatorBuild(
  project: Project,
  host: HostName,
  launchBundles = LAUNCH_BUNDLES,
): Promise<SizeEstimate> {
  const config = objectAt(readJson(project.root, configFile(host)));
  const atlases = config.packAutoAtlas === false ? [] : await packAtlases(project);
  const atlasByPicture = new Map(atlases.flatMap(({ atlas, pictures }) => pictures.map((one) => [one, atlas])));
  const bundles = sortIntoBundles(project, config, atlasByPicture).map((bundle) => ({
    ...bundle,
    parts: partsOf(project, bundle, atlases),
  }));

  const partsWhere = (counts: (bundle: BundleContents) => boolean): Part[] => [
    { name: 'the engine and its adapters', kb: ENGINE_KB },
    ...bundles.filter(counts).flatMap(({ parts }) => parts),
  ];
  const mainParts = partsWhere(({ isSubpackage }) => !isSubpackage).sort((a, b) => b.kb - a.kb);
  const awaited = [...PRELOADED_BUNDLES, ...launchBundles];
  return {
    mainPackageKb: sumKb(mainParts),
    beforeTitleKb: sumKb(partsWhere(({ name, isSubpackage }) => !isSubpackage || awaited.includes(name))),
    totalKb: sumKb(partsWhere(() => true)),
    parts: mainParts.map((part) => ({ ...part, kb: Math.round(part.kb) })),
    bundles: bundles.map(({ name, isSubpackage, parts }) => ({ name, isSubpackage, kb: sumKb(parts) })),
    uncountedFeatures: featuresOf(project, config).filter((feature) => !COUNTED_FEATURES.includes(feature)),
  };
}

function sumKb(parts: readonly Part[]): number {
  return Math.round(parts.reduce((sum, { kb }) => sum + kb, 0));
}

function partsOf(project: Project, { name, assets }: BundleContents, atlases: readonly PackedAtlas[]): Part[] {
  const fileBytes = (asset: Asset): number => statSync(project.pathOf(asset)).size;
  const parts = Array.from(assets, ([asset, referrer]): Part => {
    const pictures = atlases.find(({ atlas }) => atlas === asset)?.pictures ?? [];
    const [largest] = [...pictures].sort((a, b) => fileBytes(b) - fileBytes(a));
    const notes = [referrer && `used by ${referrer.file}`, largest && `its largest picture is ${largest.file}`];
    return { name: asset.file, kb: assetBytes(project, asset, atlases) / 1024, note: notes.filter(Boolean).join('; ') };
  });
  if (name !== MAIN_BUNDLE) return parts;
  return [
    { name: 'the scripts', kb: scriptBytes(project) / 1024 },
    { name: "the engine's own assets", kb: INTERNAL_BUNDLE_KB },
    ...parts,
  ];
}

/** A build config picks one of the project's lists, and may switch single features on or off. */
function featuresOf({ root }: Project, config: JsonObject): string[] {
  const modules = objectAt(readJson(root, ENGINE_SETTINGS), 'modules');
  const key = String(config.engineModulesConfigKey ?? modules.globalConfigKey);
  const listed = listOf(objectAt(modules, 'configs', key).includeModules).map(String);
  const switches = objectAt(config, 'overwriteProjectSettings', 'includeModules');
  const switchedOn = Object.keys(switches).filter((feature) => switches[feature] === 'on');
  return [...new Set([...listed, ...switchedOn])].filter((feature) => switches[feature] !== 'off');
}
