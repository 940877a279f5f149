import { RESOURCES_BUNDLE } from '../../pack-format';
import { launched } from '../../surface';
import type { DownloadProgress } from '../../surface';
import { Bundle as LiteBundle, report } from './bundle';
import type { Done } from './bundle';
import { addPackedAssets, loadedAssets } from './loading';

interface BundleOptions {
  readonly onFileProgress?: DownloadProgress;
  /** The lite runtime never tries again by itself. */
  readonly maxRetryCount?: 0;
  /** Nor does it make one script wait for another. */
  readonly scriptAsyncLoading?: boolean;
}

export const resources = new LiteBundle(RESOURCES_BUNDLE);

export class AssetManager {
  /** The lite runtime sets no limits, whatever these say. */
  readonly downloader = { maxConcurrency: Infinity, maxRequestsPerFrame: Infinity };
  /** On the web, pictures are then decoded off the page's thread. */
  allowImageBitmap = false;
  /** All that have been loaded, and not yet freed. */
  readonly assets: Pick<typeof loadedAssets, 'forEach'> = loadedAssets;
  private readonly bundles = new Map<string, LiteBundle>();

  getBundle(name: string): LiteBundle | null {
    return this.bundles.get(name) ?? null;
  }

  loadBundle(name: string, done?: Done<LiteBundle>): void;
  loadBundle(name: string, options: BundleOptions | null, done?: Done<LiteBundle>): void;
  loadBundle(path: string, second?: BundleOptions | Done<LiteBundle> | null, third?: Done<LiteBundle>): void {
    const [options, done] = typeof second === 'function' ? [null, second] : [second, third];
    // As in the engine, a bundle is found by the path's last part.
    report(this._open(path.slice(path.lastIndexOf('/') + 1), options?.onFileProgress), done);
  }

  async _open(name: string, onProgress?: DownloadProgress): Promise<LiteBundle> {
    const known = this.bundles.get(name);
    if (known) return known;
    const { surface, manifest } = launched;
    const isSubpackage = manifest.bundles[name];
    const packed = typeof isSubpackage === 'boolean' && (await surface.loadBundle(name, isSubpackage, onProgress));
    if (!packed) throw new Error(`The package has no bundle named ${name}.`);
    addPackedAssets(packed);
    const bundle = this.bundles.get(name) ?? (name === RESOURCES_BUNDLE ? resources : new LiteBundle(name));
    bundle._paths = packed.paths;
    this.bundles.set(name, bundle);
    return bundle;
  }
}

// eslint-disable-next-line @typescript-eslint/no-namespace -- scripts name this type as the engine does
export declare namespace AssetManager {
  type Bundle = LiteBundle;
}

export const assetManager = new AssetManager();
