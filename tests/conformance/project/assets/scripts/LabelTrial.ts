import { _decorator, Label } from 'cc';
import { Trial } from './Trial';

const TEXTS = [
  'Hold to aim, and let go to fire through the meteors.',
  '按住瞄准蓄力，松手击穿陨石。漏过五颗，这一局就结束了！',
  'one\ntwo lines',
  '',
];

@_decorator.ccclass('LabelTrial')
export class LabelTrial extends Trial {
  protected start(): void {
    const labels = this.getComponentsInChildren(Label);
    for (const label of labels)
      this.watch(label.node.name, () => [this.boxOf(label.node).slice(2), label.actualFontSize]);
    TEXTS.forEach((text, place) => (this.plan[3 + 2 * place] = () => labels.forEach((label) => (label.string = text))));
    this.plan[11] = () => {
      for (const label of labels) {
        label.string = '12,345 分';
        label.fontSize = 64;
        label.updateRenderData(true);
        this.note(`${label.node.name} at once`, this.boxOf(label.node).slice(2));
      }
    };
  }
}
