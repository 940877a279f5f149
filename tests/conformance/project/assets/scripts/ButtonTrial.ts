import { _decorator, Button, EventTouch, instantiate, Node, Sprite } from 'cc';
import { Trial } from './Trial';

@_decorator.ccclass('ButtonTrial')
export class ButtonTrial extends Trial {
  protected start(): void {
    const copy = instantiate(this.at('Colour'));
    copy.name = 'Copy';
    copy.setPosition(0, 500);
    this.node.addChild(copy);
    const { TOUCH_START, TOUCH_END, TOUCH_CANCEL } = Node.EventType;
    for (const node of this.node.children) {
      const sprite = node.getComponent(Sprite);
      this.watch(node.name, () => [node.scale.x, sprite.color, sprite.spriteFrame.name]);
      node.on(Button.EventType.CLICK, (button: Button) => this.note('click', button.node));
    }
    for (const type of [TOUCH_START, TOUCH_END, TOUCH_CANCEL]) {
      this.at('Scale').on(type, (event: EventTouch) => this.note(type, event.target, event.getUILocation()));
      this.node.on(type, (event: EventTouch) => this.note(`parent hears ${type}`, event.target));
      this.node.on(type, (event: EventTouch) => this.note(`parent captures ${type}`, event.target), this, true);
    }
  }

  clicked(event: EventTouch, data: string): void {
    this.note('click event', event.type, event.target, data);
    if (data === 'switch off')
      for (const name of ['Colour', 'Picture']) this.at(name).getComponent(Button).interactable = false;
  }
}
