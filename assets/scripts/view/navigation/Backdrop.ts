import { _decorator, Component, Sprite, view } from 'cc';
import { boxOf } from '../common/nodes';

const { ccclass, requireComponent } = _decorator;

/** Sizes its Sprite to cover the screen without stretching. What does not fit is cut off at two sides. */
@ccclass('Backdrop')
@requireComponent(Sprite)
export class Backdrop extends Component {
  private sprite: Sprite | null = null;
  private fitted = { picture: null as object | null, width: 0, height: 0 };

  protected lateUpdate(): void {
    const picture = (this.sprite ??= this.getComponent(Sprite))?.spriteFrame?.rect;
    const { width, height } = view.getVisibleSize();
    const { fitted } = this;
    if (!picture || (picture === fitted.picture && width === fitted.width && height === fitted.height)) return;
    this.fitted = { picture, width, height };
    const scale = Math.max(width / picture.width, height / picture.height);
    boxOf(this.node).setContentSize(scale * picture.width, scale * picture.height);
  }
}
