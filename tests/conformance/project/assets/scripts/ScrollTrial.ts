import { _decorator, Button, ScrollView, Vec2 } from 'cc';
import { Trial } from './Trial';

const EVENTS = 'scroll-began scroll-ended scroll-to-top scroll-to-bottom bounce-top bounce-bottom touch-up';

@_decorator.ccclass('ScrollTrial')
export class ScrollTrial extends Trial {
  protected start(): void {
    const list = this.at('List').getComponent(ScrollView);
    this.watch('offset', () => [list.getScrollOffset(), list.content.position]);
    this.watch('bar', () => this.boxOf(this.at('List/Bar/Handle')));
    this.watch('moving', () => [list.isScrolling(), list.isAutoScrolling()]);
    for (const type of EVENTS.split(' ')) list.node.on(type, () => this.note(type));
    for (const row of list.content.children) row.on(Button.EventType.CLICK, () => this.note('click', row));
    this.plan = {
      2: () => this.note('most', list.getMaxScrollOffset()),
      3: () => list.scrollToBottom(),
      5: () => list.scrollToOffset(new Vec2(0, 300), 0.2),
      16: () => list.scrollToPercentVertical(0.25, 0.1, false),
      24: () => list.scrollToTop(0),
    };
  }
}
