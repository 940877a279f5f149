import { _decorator } from 'cc';
import type { PictureSet } from '../bundles/picture-set';
import type { Brush } from './brush';
import { Stencil } from './Stencil';

const { ccclass, property } = _decorator;

/** All the short-lived things of one kind. The look of each is a function of its age, so that pausing needs no work. */
@ccclass('Effect')
export class Effect<Item = never> extends Stencil {
  @property lifeSeconds = 0.5;

  /** How many were in the first third of their life at the last frame. */
  protected youngCount = 0;
  private readonly begun: { readonly item: Item; readonly bornSeconds: number }[] = [];

  /** One can be begun ahead of its time. */
  begin(item: Item, bornSeconds: number): void {
    this.begun.push({ item, bornSeconds });
  }

  clear(): void {
    this.begun.length = 0;
  }

  /** Draws each as it is at this time, and forgets those that are over. */
  drawAll(brush: Brush, seconds: number, art: PictureSet): void {
    const { begun } = this;
    this.dress(art);
    let kept = 0;
    let young = 0;
    for (let place = 0, one = begun[0]; one; one = begun[++place]) {
      const progress = (seconds - one.bornSeconds) / this.lifeSeconds;
      if (progress >= 1) continue;
      begun[kept++] = one;
      if (progress < 0) continue;
      if (progress < 1 / 3) young++;
      this.draw(brush, one.item, progress);
    }
    this.youngCount = young;
    if (kept < begun.length) begun.length = kept;
  }

  /** `progress` runs from 0 to 1 over its life. */
  protected draw(_brush: Brush, _item: Item, _progress: number): void {}
}
