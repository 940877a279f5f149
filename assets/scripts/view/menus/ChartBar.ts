import { _decorator, Component, Label, Node, Sprite } from 'cc';
import { boxOf, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

export interface Tally {
  readonly name: string;
  readonly figure: string;
  /** Of the chart's longest bar, from 0 to 1. */
  readonly share: number;
  readonly colour: string;
}

/** One bar of a chart, with its name and its figure. Its prefab makes it a beam or a column of cells. */
@ccclass('ChartBar')
export class ChartBar extends Component {
  @property({ type: [Sprite], tooltip: 'They fill along its longer side' }) private fills: Sprite[] = [];
  @property({ type: Node, tooltip: 'Stays at the end of the bar. Its parent is as long as the longest.' })
  private tip: Node = null!;
  @property({ type: [Sprite], tooltip: "They take the bar's colour" }) private lights: Sprite[] = [];
  @property(Label) private count: Label = null!;
  @property(Label) private caption: Label = null!;
  @property({ tooltip: 'It grows in this many steps' }) private steps = 12;

  show({ name, figure, share, colour }: Tally): void {
    const { tip, steps } = this;
    const { width, height } = boxOf(tip.parent ?? tip);
    // Rounded up, so that any count above 0 shows.
    const filled = Math.ceil(steps * share) / steps;
    const tipPx = (filled - 0.5 / steps - 0.5) * Math.max(width, height);
    for (const fill of this.fills) fill.fillRange = filled;
    tip.active = filled > 0;
    tip.setPosition(width > height ? tipPx : 0, width > height ? 0 : tipPx);
    for (const light of this.lights) tint(light, colour, light.color.a / 255);
    this.count.string = figure;
    this.caption.string = name;
    tint(this.caption, colour);
  }
}
