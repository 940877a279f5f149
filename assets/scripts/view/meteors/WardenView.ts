import { _decorator, Node } from 'cc';
import { gapCosineOf } from '../../core/bosses/warden';
import { ownNumbers } from '../../core/kinds';
import type { Meteor } from '../../core/meteors/meteor';
import { pointAlong } from '../common/nodes';
import { BossPartView } from './BossPartView';
import type { BossFrame } from './BossPartView';

const { ccclass, property } = _decorator;

/** The warden, whose shield is two halves of a wall that turn together. */
@ccclass('WardenView')
export class WardenView extends BossPartView {
  @property({ type: Node, tooltip: 'Its gap is straight up' }) private shield: Node = null!;
  @property({ type: [Node], tooltip: 'Left and right of the gap' }) private walls: Node[] = [];

  protected drawOwn(warden: Meteor, { live }: BossFrame): void {
    const cosine = gapCosineOf(warden, ownNumbers(warden.size, live.run.tuning));
    if (warden.facing) pointAlong(this.shield, warden.facing);
    this.walls.forEach((wall, place) => (wall.angle = ((1 - 2 * place) * Math.acos(cosine) * 180) / Math.PI));
  }
}
