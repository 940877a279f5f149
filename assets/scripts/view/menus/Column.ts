import { _decorator, Component, Label, Sprite } from 'cc';
import { formatNumber } from '../../app/text/format';
import { boxOf, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** Even a count of 0 shows where its column stands. */
const LOWEST_PX = 4;
const COUNT_GAP_PX = 18;

export interface Tally {
  readonly name: string;
  readonly count: number;
  readonly colour: string;
}

/** One column of a chart, with its count above and its name below. */
@ccclass('Column')
export class Column extends Component {
  @property(Sprite) private bar: Sprite = null!;
  @property(Label) private count: Label = null!;
  @property(Label) private caption: Label = null!;
  @property private tallestPx = 96;

  show({ name, count, colour }: Tally, most: number): void {
    const heightPx = Math.max(LOWEST_PX, (this.tallestPx * count) / most);
    boxOf(this.bar.node).height = heightPx;
    tint(this.bar, colour, count > 0 ? 1 : 0.35);
    this.count.string = formatNumber(count);
    this.count.node.setPosition(0, this.bar.node.position.y + heightPx + COUNT_GAP_PX);
    this.caption.string = name;
    tint(this.caption, colour);
  }
}
