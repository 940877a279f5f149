import { _decorator, Component, Node, Sprite } from 'cc';
import type { Reward } from '../../app/progress/rewards';
import type { ViewStyle } from '../common/GameView';
import { tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** A skin's turret, or a short stretch of a beam colour. */
@ccclass('RewardPicture')
export class RewardPicture extends Component {
  @property(Sprite) private dome: Sprite = null!;
  @property(Node) private beam: Node = null!;
  @property(Sprite) private glow: Sprite = null!;
  @property(Sprite) private coil: Sprite = null!;
  @property(Sprite) private core: Sprite = null!;

  show(reward: Reward, { art, palette }: ViewStyle): void {
    this.dome.node.active = reward.kind === 'skin';
    this.beam.active = reward.kind === 'beam';
    if (reward.kind === 'skin') {
      this.dome.spriteFrame = art.domeOf(reward);
    } else {
      for (const light of [this.glow, this.coil]) tint(light, reward.coil ?? palette.rim);
      tint(this.core, reward.core);
    }
  }
}
