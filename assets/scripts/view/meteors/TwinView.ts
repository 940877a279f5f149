import { _decorator, Sprite } from 'cc';
import { directionTo, distanceBetween } from '../../core/geometry';
import type { Meteor } from '../../core/meteors/meteor';
import { pulse } from '../common/motion';
import { boxOf, pointAlong, tint } from '../common/nodes';
import { BossPartView } from './BossPartView';
import type { BossFrame } from './BossPartView';

const { ccclass, property } = _decorator;

/** One of the twin cores. The first draws the link to the other. */
@ccclass('TwinView')
export class TwinView extends BossPartView {
  @property(Sprite) private link: Sprite = null!;

  protected drawOwn(core: Meteor, { live, seconds, style }: BossFrame): void {
    const { node } = this.link;
    const other = live.run.meteors.find(({ size, id }) => size === core.size && id < core.id);
    node.active = other !== undefined;
    if (!other) return;
    pointAlong(node, directionTo(other, core));
    boxOf(node).height = distanceBetween(other, core) / this.node.scale.x;
    node.setScale(0.8 + 0.5 * pulse(seconds, 1.4), 1, 1);
    tint(this.link, style.palette.chipSpark);
  }
}
