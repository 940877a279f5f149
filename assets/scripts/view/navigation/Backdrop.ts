import { _decorator, Component, Sprite, view } from 'cc';
import { boxOf } from '../common/nodes';

const { ccclass, requireComponent } = _decorator;

/** Sizes its Sprite to cover the screen without stretching. What does not fit is cut off at two sides. */
@ccclass('Backdrop')
@requireComponent(Sprite)
export class Backdrop extends Component {
  protected lateUpdate(): void {
    const picture = this.getComponent(Sprite)?.spriteFrame?.rect;
    if (!picture) return;
    const { width, height } = view.getVisibleSize();
    const scale = Math.max(width / picture.width, height / picture.height);
    boxOf(this.node).setContentSize(scale * picture.width, scale * picture.height);
  }
}
