import { _decorator, instantiate, Layout, UITransform, Widget } from 'cc';
import { Trial } from './Trial';

@_decorator.ccclass('LayoutTrial')
export class LayoutTrial extends Trial {
  protected start(): void {
    const groups = this.node.children;
    const each = (change: (group: (typeof groups)[0]) => unknown) => () => groups.forEach(change);
    for (const group of groups) this.watch(group.name, () => [group].concat(group.children).map(this.boxOf));
    this.plan = {
      3: each(({ children }) => (children[1].active = false)),
      5: each((group) => group.addChild(instantiate(group.children[0]))),
      7: each(({ children }) => children[2].getComponent(UITransform).setContentSize(90, 70)),
      9: each(({ children }) => children[0].setSiblingIndex(3)),
      11: each((group) => group.getComponent(UITransform).setAnchorPoint(0, 1)),
      13: each(({ children }) => children[0].destroy()),
      15: each((group) => {
        const layout = group.getComponent(Layout);
        layout.spacingX = layout.spacingY = 21;
        layout.updateLayout();
      }),
      17: each((group) => (group.getComponent(UITransform).width = 400)),
      19: () => (this.at('Stretched').getComponent(Widget).left = 100),
    };
  }
}
