import { _decorator, Component, Label, Node, Sprite } from 'cc';
import { STEPS_PER_SECOND, stepsIn } from '../../core/clock';
import type { Run } from '../../core/run';
import type { ViewStyle } from '../common/GameView';
import { tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** In boss mode: the time to the next boss, and then its shields and health. */
@ccclass('BossBar')
export class BossBar extends Component {
  @property(Node) private bar: Node = null!;
  @property(Sprite) private health: Sprite = null!;
  @property({ type: [Sprite], tooltip: 'One for each shield' }) private pips: Sprite[] = [];
  @property(Label) private countdown: Label = null!;

  draw({ fight, step, tuning }: Run, { text, palette }: ViewStyle): void {
    this.node.active = fight !== null;
    if (!fight) return;
    const { boss } = fight;
    this.bar.active = boss !== null;
    this.countdown.node.active = boss === null;
    if (!boss) {
      const every = stepsIn(tuning.boss.everyMs);
      this.countdown.string = text('bossDue', { seconds: Math.ceil((every - (step % every)) / STEPS_PER_SECOND) });
      return;
    }
    const isShielded = boss.shields > 0;
    this.health.fillRange = boss.health / boss.maxHealth;
    tint(this.health, palette.danger, isShielded ? 0.55 : 1);
    this.pips.forEach((pip, place) => {
      pip.node.active = place < boss.maxShields;
      tint(pip, palette.shield, place < boss.shields ? 1 : 0.18);
    });
  }
}
