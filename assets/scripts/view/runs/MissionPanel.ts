import { _decorator, Button, Component, Label, Sprite } from 'cc';
import type { MissionOutcome } from '../../app/runs/summary';
import { componentUnder, tint } from '../common/nodes';
import { RewardFlight } from '../common/RewardFlight';
import { StarRow } from '../common/StarRow';

const { ccclass, property } = _decorator;

const STARS_WAIT_SECONDS = 0.4;
const GROUNDS = { plain: '#ffffff', destructive: '#ff6b6b' };

/** What a side mission earned, and its own ways onward. */
@ccclass('MissionPanel')
export class MissionPanel extends Component {
  @property(StarRow) private stars: StarRow = null!;
  @property({ type: Label, tooltip: 'In place of the stars' }) private prize: Label = null!;
  @property({ type: RewardFlight, tooltip: 'From the score to the stars' }) private flight: RewardFlight = null!;
  @property(Label) private caption: Label = null!;
  @property({ type: [Button], tooltip: 'In a Layout, which centres those that are shown' }) buttons: Button[] = [];
  @property([Label]) private labels: Label[] = [];

  private starCount = 0;

  show({ prize, caption, actions }: MissionOutcome): void {
    this.stars.node.active = typeof prize === 'number';
    [this.starCount, this.prize.string] = typeof prize === 'number' ? [prize, ''] : [0, prize];
    this.caption.string = caption;
    this.labels.forEach((label, place) => (label.string = actions[place]?.label ?? ''));
    this.buttons.forEach(({ node }, place) => {
      node.active = place < actions.length;
      tint(componentUnder(node, Sprite), GROUNDS[actions[place]?.isDestructive ? 'destructive' : 'plain']);
    });
  }

  draw(seconds: number): void {
    this.flight.draw(this.starCount > 0 ? seconds : 0);
    this.stars.show(this.starCount, seconds - STARS_WAIT_SECONDS);
  }
}
