import { Asset, assetManager, JsonAsset, Prefab, SpriteFrame } from 'cc';
import type { Component, Node } from 'cc';
import type { BundleSource, LevelFile } from '../../app/bundles/bundle-loads';
import { RESOURCES_BUNDLE, SOUNDS_BUNDLE } from '../../app/bundles/bundle-names';
import { SPACE_FLEET } from '../../app/themes/space-fleet';
import { SECTORS } from '../../core/campaign/sectors';

/** Of a load's progress, the share that stands for fetching its subpackage. Reading its assets is the rest. */
const DOWNLOAD_SHARE = 0.7;

/** What a host tells of a subpackage's download, in percent. A browser tells other things. */
function downloadedShare(state: unknown): number {
  return ((state as { progress?: number } | null)?.progress ?? 0) / 100;
}

export function rootOf(prefab: Prefab): Node {
  return prefab.data as Node;
}

/** The script on a prefab's root, without making an instance. */
export function scriptOn<T extends Component>(prefab: Prefab, type: new () => T): T | null {
  return rootOf(prefab).getComponent(type);
}

/** Loads asset bundles, and holds what they brought. */
export class LoadedBundles implements BundleSource {
  /** In the order in which their bundles came. It is replaced when one comes or goes. */
  assets: readonly Asset[] = [];
  /** How many bundles have been released. */
  releases = 0;
  /** The engine frees an asset once nothing holds a reference to it. */
  private readonly held = new Map<string, readonly Asset[]>();
  private readonly pictures = new Map<string, ReadonlyMap<string, SpriteFrame>>();
  private readonly levelFiles = new Map<string, readonly LevelFile[]>();

  load(name: string, onProgress: (share: number) => void, done: (error?: unknown) => void): void {
    const onFileProgress = (state: unknown): void => onProgress(DOWNLOAD_SHARE * downloadedShare(state));
    const onAssetProgress = (finished: number, total: number): void =>
      onProgress(DOWNLOAD_SHARE + ((1 - DOWNLOAD_SHARE) * finished) / total);
    // The owner may keep other things in the resources, which the game has no need of.
    const folder = name === RESOURCES_BUNDLE ? SPACE_FLEET.name : '';
    // The engine would try three more times in silence. The player is told at once, and can ask for another try.
    assetManager.loadBundle(name, { onFileProgress, maxRetryCount: 0 }, (error, bundle) => {
      if (error) return done(error);
      // The pictures are the most to load, so they stand for the progress.
      bundle.loadDir(folder, SpriteFrame, onAssetProgress, (pictureFailure, frames) => {
        if (pictureFailure) return done(pictureFailure);
        this.hold(name, frames);
        this.pictures.set(name, new Map(frames.map((frame) => [frame.name, frame])));
        bundle.loadDir(folder, name === SOUNDS_BUNDLE ? Asset : Prefab, (failure, assets) => {
          if (!failure && assets.length > 0) this.assets = this.assets.concat(this.hold(name, assets));
          if (failure || !SECTORS.some((sector) => sector.bundle === name)) return done(failure);
          bundle.loadDir('levels', JsonAsset, (levelFailure, files) => {
            if (!levelFailure) this.levelFiles.set(name, this.hold(name, files));
            done(levelFailure);
          });
        });
      });
    });
  }

  release(name: string): void {
    const held = this.held.get(name) ?? [];
    for (const map of [this.held, this.pictures, this.levelFiles]) map.delete(name);
    this.assets = this.assets.filter((asset) => !held.includes(asset));
    this.releases++;
    for (const asset of held) asset.decRef();
  }

  levelFilesIn(bundle: string): readonly LevelFile[] {
    return this.levelFiles.get(bundle) ?? [];
  }

  /** By name. It is undefined until the bundle has loaded. */
  picturesIn(bundle: string): ReadonlyMap<string, SpriteFrame> | undefined {
    return this.pictures.get(bundle);
  }

  /** Those whose root has a script of this class. */
  prefabsWith(type: new () => Component): Prefab[] {
    return this.assets.filter((asset): asset is Prefab => asset instanceof Prefab && scriptOn(asset, type) !== null);
  }

  private hold<T extends Asset>(name: string, assets: T[]): T[] {
    for (const asset of assets) asset.addRef();
    this.held.set(name, (this.held.get(name) ?? []).concat(assets));
    return assets;
  }
}
