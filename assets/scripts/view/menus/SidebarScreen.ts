import { _decorator, Button, Label, Sprite } from 'cc';
import { rewardName, SIDEBAR_SKIN } from '../../app/progress/rewards';
import { tint } from '../common/nodes';
import { MenuScreen } from '../navigation/MenuScreen';

const { ccclass, property } = _decorator;

const TURN_DEGREES_PER_SECOND = 12;

/** Shows the gift for coming back by the host's sidebar, tells the way there, and hands the gift over. */
@ccclass('SidebarScreen')
export class SidebarScreen extends MenuScreen<'loadout' | 'sidebarVisits'> {
  @property(Label) private heading: Label = null!;
  @property(Sprite) private dome: Sprite = null!;
  @property(Sprite) private barrel: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Turns behind the gift' }) private rays: Sprite = null!;
  @property(Label) private giftName: Label = null!;
  @property({ type: [Label], tooltip: 'Dimmed once the player has taken them' }) private waySteps: Label[] = [];
  @property(Label) private lastStep: Label = null!;
  @property(Button) private goButton: Button = null!;
  @property({ type: Button, tooltip: 'Takes its place after a return' }) private claimButton: Button = null!;
  @property(Button) private laterButton: Button = null!;

  protected bind(): void {
    const { sidebarVisits, router } = this.game;
    this.onClick(this.goButton, () => sidebarVisits.visit());
    this.onClick(this.claimButton, () => sidebarVisits.claim());
    this.onClick(this.laterButton, () => router.back());
  }

  draw(): void {
    const { art, palette, text } = this;
    const { loadout, router, sidebarVisits } = this.game;
    const { stage } = sidebarVisits.gift;
    const reward = (this.giftName.string = rewardName(SIDEBAR_SKIN, text));
    this.heading.string = text(stage === 'claimed' ? 'sidebarHeading' : 'sidebarGiftHeading');
    this.lastStep.string = text(stage === 'claimed' ? 'sidebarStepDone' : 'sidebarStep3', { reward });
    for (const step of this.waySteps) tint(step, palette.text, stage === 'earned' ? 0.35 : 1);
    tint(this.lastStep, stage === 'earned' ? palette.gold : palette.text);
    this.dome.spriteFrame = art.domeOf(SIDEBAR_SKIN);
    this.barrel.spriteFrame = art.barrelOf(loadout.weapon);
    this.rays.node.angle = -TURN_DEGREES_PER_SECOND * router.seconds;
    this.claimButton.node.active = stage === 'earned';
    this.goButton.node.active = stage !== 'earned';
  }
}
