import { _decorator } from 'cc';
import { levelSkyOf } from '../../core/campaign/level-mode';
import type { Shot } from '../../core/shot';
import { scriptOn } from '../bundles/loaded-bundles';
import { spawn } from '../common/pool';
import { FieldLayer } from '../field/FieldLayer';
import { BossPartView } from './BossPartView';

const { ccclass } = _decorator;

/** Draws a level's boss, from the prefab in its sector's bundle that names its kind. */
@ccclass('LevelBossLayer')
export class LevelBossLayer extends FieldLayer {
  /** A boss's parts have ids that follow each other, so each keeps one view. */
  private readonly viewsByKind = new Map<string, BossPartView[]>();
  private shown: readonly BossPartView[] = [];

  draw(preview: Shot | null): void {
    const { live, seconds } = this;
    const isSeen = live && (this.game.playfield.isInFront || !live.run.isOver);
    const boss = isSeen ? levelSkyOf(live.run)?.boss : null;
    const views = boss ? this.viewsOf(boss.kindId, boss.parts.length) : [];
    if (views !== this.shown) for (const { node } of this.shown) node.active = false;
    this.shown = views;
    if (!live || !boss) return;
    views.forEach((view, place) => {
      const part = live.run.meteors.find(({ size, id }) => size === boss.kindId && -id % views.length === place);
      view.node.active = part !== undefined;
      if (!part) return;
      const blows = preview?.strikes.filter(({ targetId, effect }) => targetId === part.id && effect !== 'shrug');
      view.draw(part, { live, seconds, style: this, coming: blows?.pop()?.effect });
    });
  }

  private viewsOf(kindId: string, count: number): BossPartView[] {
    let views = this.viewsByKind.get(kindId);
    if (views) return views;
    const prefab = this.bundles.prefabsWith(BossPartView).find((own) => scriptOn(own, BossPartView)?.kind === kindId);
    if (!prefab) throw new Error(`This sector's bundle has no prefab with a BossPartView for ${kindId}.`);
    this.viewsByKind.set(kindId, (views = Array.from({ length: count }, () => spawn(prefab, this.node, BossPartView))));
    return views;
  }
}
