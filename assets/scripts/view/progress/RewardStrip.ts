import { _decorator, Button, Component, Label, Sprite } from 'cc';
import type { Loadout } from '../../app/progress/loadout';
import { nextReward, rewardName, rewardTerms } from '../../app/progress/rewards';
import type { Reward } from '../../app/progress/rewards';
import type { ViewStyle } from '../common/GameView';
import { pulse } from '../common/motion';
import { tint } from '../common/nodes';
import { RewardPicture } from './RewardPicture';

const { ccclass, property } = _decorator;

/** How near the next skin or beam colour is, or the one that has just been earned. */
@ccclass('RewardStrip')
export class RewardStrip extends Component {
  @property(Button) button: Button = null!;
  @property(Sprite) private ground: Sprite = null!;
  @property(RewardPicture) private picture: RewardPicture = null!;
  @property(Label) private label: Label = null!;
  @property(Sprite) private track: Sprite = null!;
  @property(Sprite) private fill: Sprite = null!;

  draw(loadout: Loadout, earned: Reward | undefined, seconds: number, style: ViewStyle): void {
    const [{ text, palette }, { merits }] = [style, loadout];
    const next = earned ? undefined : nextReward(merits);
    const isNew = earned !== undefined && !loadout.isWearing(earned);
    this.picture.show(earned ?? next ?? loadout.skin, style);
    if (earned) this.label.string = text(isNew ? 'rewardEarned' : 'rewardInUse', { reward: rewardName(earned, text) });
    else
      this.label.string = next
        ? `${rewardTerms(next, text)} · ${merits[next.merit]}/${next.count}`
        : text('allRewards');
    this.track.node.active = next !== undefined;
    if (next) this.fill.fillRange = merits[next.merit] / next.count;
    tint(this.label, next ? palette.quietText : palette.gold);
    tint(this.ground, palette.gold, isNew ? 0.16 + 0.14 * pulse(seconds, 1.2) : 0);
  }
}
