import { _decorator, Button, easing, Label, Node } from 'cc';
import { LEVEL_IDS } from '../../core/campaign/sectors';
import { STARS_PER_LEVEL } from '../../core/campaign/stars';
import { progress } from '../common/motion';
import { fade, scaleTo } from '../common/nodes';
import { MenuScreen } from '../navigation/MenuScreen';
import { RewardStrip } from './RewardStrip';

const { ccclass, property } = _decorator;

const MEDAL_SECONDS = 0.7;
const COUNT_SECONDS = 1.6;
const FLIGHT = { fromY: -1100, byY: 2600, seconds: 7 };

/** After the last boss. */
@ccclass('EndingScreen')
export class EndingScreen extends MenuScreen<'campaign' | 'loadout'> {
  @property({ type: Node, tooltip: 'It flies home, again and again' }) private fleet: Node = null!;
  @property(Node) private rays: Node = null!;
  @property(Node) private medal: Node = null!;
  @property(Label) private words: Label = null!;
  @property(Label) private stars: Label = null!;
  @property(Label) private facts: Label = null!;
  @property(RewardStrip) private strip: RewardStrip = null!;
  @property(Button) private mapButton: Button = null!;

  get dimming(): number {
    return 0.35;
  }

  protected bind(): void {
    const { campaign, router } = this.game;
    this.onClick(this.mapButton, () => campaign.openMap());
    this.onClick(this.strip.button, () => router.open('skins'));
  }

  protected open(): void {
    const count = LEVEL_IDS.filter((id) => this.game.campaign.progress.of(id).isWonOnHard).length;
    this.facts.string = this.text('endingFacts', { count, most: LEVEL_IDS.length });
  }

  draw(): void {
    const { campaign, loadout, router } = this.game;
    const { seconds } = router;
    const counted = easing.cubicOut(progress(seconds - MEDAL_SECONDS, COUNT_SECONDS));
    const count = Math.round(counted * campaign.progress.totalStars);
    this.stars.string = this.text('starsOf', { count, most: STARS_PER_LEVEL * LEVEL_IDS.length });
    scaleTo(this.medal, easing.backOut(progress(seconds, MEDAL_SECONDS)));
    fade(this.words, progress(seconds - MEDAL_SECONDS / 2, MEDAL_SECONDS));
    this.rays.angle = -12 * seconds;
    this.fleet.setPosition(0, FLIGHT.fromY + FLIGHT.byY * ((seconds / FLIGHT.seconds) % 1));
    this.strip.draw(loadout, undefined, seconds, this);
  }
}
