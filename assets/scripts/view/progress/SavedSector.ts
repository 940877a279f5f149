import { _decorator, Component, easing, Label, Sprite } from 'cc';
import { progress } from '../common/motion';
import { fade, scaleTo, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

const LIGHT_SECONDS = 0.4;
const DARK = '#2a3558';

/** One sector at the ending: a dark world whose lights come on. */
@ccclass('SavedSector')
export class SavedSector extends Component {
  @property(Sprite) world: Sprite = null!;
  @property(Sprite) private glow: Sprite = null!;
  @property(Label) title: Label = null!;
  @property(Label) stars: Label = null!;

  /** `seconds` count from the moment that it is lit. */
  draw(seconds: number): void {
    const lit = progress(seconds, LIGHT_SECONDS);
    tint(this.world, lit > 0 ? '#ffffff' : DARK);
    scaleTo(this.world.node, 0.8 + 0.2 * easing.backOut(lit));
    for (const part of [this.glow, this.stars]) fade(part, lit);
  }
}
