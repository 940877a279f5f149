import { Asset, assetManager, Prefab } from 'cc';
import type { Component, Node } from 'cc';
import type { BundleSource } from '../../app/bundles/bundle-loads';
import { SOUNDS_BUNDLE } from '../../app/bundles/bundle-names';
import type { ComponentClass } from '../common/pool';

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
export function scriptOn<T extends Component>(prefab: Prefab, type: ComponentClass<T>): T | null {
  return rootOf(prefab).getComponent(type);
}

/** Loads asset bundles, and holds what they brought. */
export class LoadedBundles implements BundleSource {
  /** In the order in which their bundles came. It is replaced when one comes. */
  assets: readonly Asset[] = [];

  load(name: string, onProgress: (share: number) => void, done: (error?: unknown) => void): void {
    const onFileProgress = (state: unknown): void => onProgress(DOWNLOAD_SHARE * downloadedShare(state));
    const onAssetProgress = (finished: number, total: number): void =>
      onProgress(DOWNLOAD_SHARE + ((1 - DOWNLOAD_SHARE) * finished) / total);
    // The engine would try three more times in silence. The player is told at once, and can ask for another try.
    assetManager.loadBundle(name, { onFileProgress, maxRetryCount: 0 }, (error, bundle) => {
      if (error) return done(error);
      // A prefab brings the pictures that it uses.
      bundle.loadDir('', name === SOUNDS_BUNDLE ? Asset : Prefab, onAssetProgress, (failure, assets) => {
        if (!failure) this.assets = this.assets.concat(assets);
        done(failure);
      });
    });
  }

  /** Those whose root has a script of this class. */
  prefabsWith(type: ComponentClass<Component>): Prefab[] {
    return this.assets.filter((asset): asset is Prefab => asset instanceof Prefab && scriptOn(asset, type) !== null);
  }
}
