import { _decorator, easing, Label, Sprite, SpriteFrame, UIOpacity } from 'cc';
import type { Node } from 'cc';
import { NOTICE_SECONDS, toneOf } from '../../app/navigation/notices';
import { GameView } from '../common/GameView';
import { progress } from '../common/motion';
import { scaleTo, tint, toByte } from '../common/nodes';
import { keepOffButtons } from './button-clearance';

const { ccclass, property } = _decorator;

const FADE_SECONDS = 0.2;
const POP_SECONDS = 0.4;

/** The latest notice, with a lamp that says what kind it is. It fits between the buttons in the two top corners. */
@ccclass('NoticeView')
export class NoticeView extends GameView<'notices'> {
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property(Label) private label: Label = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Sprite) private glow: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Runs down while it is shown' }) private fuse: Sprite = null!;
  @property(SpriteFrame) private success: SpriteFrame = null!;
  @property(SpriteFrame) private news: SpriteFrame = null!;
  @property(SpriteFrame) private fault: SpriteFrame = null!;

  /** It covers no button under `screens`. */
  draw(screens: Node): void {
    const notice = this.game.notices.latest;
    const ageSeconds = notice?.ageSeconds ?? NOTICE_SECONDS;
    this.node.active = ageSeconds >= 0 && ageSeconds < NOTICE_SECONDS;
    if (!notice || !this.node.active) return;
    const { chipSpark, rim, killSpark } = this.palette;
    const tone = toneOf(notice.key);
    const colour = { success: chipSpark, news: rim, fault: killSpark }[tone];
    const shown = progress(Math.min(ageSeconds, NOTICE_SECONDS - ageSeconds), FADE_SECONDS);
    this.label.string = this.text(notice.key, notice.values);
    this.icon.spriteFrame = this[tone];
    tint(this.icon, colour);
    tint(this.glow, colour, 0.5);
    tint(this.fuse, colour);
    this.fuse.fillRange = 1 - ageSeconds / NOTICE_SECONDS;
    scaleTo(this.icon.node, 0.4 + 0.6 * easing.backOut(progress(ageSeconds, POP_SECONDS)));
    this.opacity.opacity = toByte(shown);
    keepOffButtons(this.node, screens);
  }
}
