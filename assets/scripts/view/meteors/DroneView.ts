import { _decorator, Sprite } from 'cc';
import { NOTICE_MS } from '../../core/bosses/moves';
import { stepsIn } from '../../core/clock';
import type { Meteor } from '../../core/meteors/meteor';
import { stanceOf } from '../../core/sky/motion';
import { pulse } from '../common/motion';
import { tint } from '../common/nodes';
import { BossPartView } from './BossPartView';
import type { BossFrame } from './BossPartView';

const { ccclass, property } = _decorator;

/** A drone of the swarm. Its shield flickers for a second before it comes or goes. */
@ccclass('DroneView')
export class DroneView extends BossPartView {
  @property(Sprite) private bubble: Sprite = null!;

  protected drawOwn(drone: Meteor, { live: { run }, seconds, style }: BossFrame): void {
    const isSoonGuarded = stanceOf(drone, run.step + stepsIn(NOTICE_MS), run.tuning)?.isGuarded;
    const flicker = isSoonGuarded === drone.isGuarded ? 0 : 0.45 * pulse(seconds, 3);
    tint(this.bubble, style.palette.shield, drone.isGuarded ? 0.95 - flicker : 0.6 * flicker);
  }
}
