import { _decorator, assetManager, AssetManager, instantiate, JsonAsset, Prefab, Sprite, SpriteFrame } from 'cc';
import { Trial } from './Trial';

@_decorator.ccclass('BundleTrial')
export class BundleTrial extends Trial {
  protected isTimed = false;

  protected start(): void {
    this.note('before its load', assetManager.getBundle('extra'));
    assetManager.loadBundle('extra', (error, bundle) => {
      this.note('bundle', Boolean(error), bundle.name, assetManager.getBundle('extra') === bundle);
      this.loadPrefab(bundle);
    });
    this.note('the load is under way');
  }

  private loadPrefab(bundle: AssetManager.Bundle): void {
    const shares: number[] = [];
    const onProgress = (finished: number, total: number) => shares.push(finished / total);
    bundle.load('Card', Prefab, onProgress, (error, prefab) => {
      const badge = instantiate(prefab);
      this.node.addChild(badge);
      this.note(
        'prefab',
        Boolean(error),
        badge,
        this.boxOf(badge),
        badge.getComponent(Sprite).spriteFrame.name,
        shares.pop(),
      );
      this.note('kept', bundle.get('Card', Prefab) === prefab, bundle.get('deep/a', JsonAsset));
      this.loadOthers(bundle);
    });
  }

  private loadOthers(bundle: AssetManager.Bundle): void {
    bundle.load('badge/spriteFrame', SpriteFrame, (_, frame) => {
      this.note('frame', frame.name, frame.rect.width, frame.rect.height, frame.originalSize);
      bundle.loadDir('deep', JsonAsset, (_, tables) => {
        this.note('folder', tables.map(({ name }) => name).sort());
        bundle.load(['deep/b', 'deep/a'], JsonAsset, (_, both) => {
          this.note(
            'list',
            both.map(({ json }) => json),
          );
          this.loadBadly(bundle);
        });
      });
    });
  }

  private loadBadly(bundle: AssetManager.Bundle): void {
    bundle.load('deep/a', Prefab, (wrongType) => {
      this.note('another type', wrongType instanceof Error);
      assetManager.loadBundle('extra', (_, same) => this.note('again', same === bundle));
      this.note('the second load is under way');
    });
  }
}
