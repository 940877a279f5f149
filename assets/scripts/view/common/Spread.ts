import { _decorator, Component, Node } from 'cc';
import { clamp } from '../../core/field';
import { boxOf, moveTo, scaleTo } from './nodes';

const { ccclass, property } = _decorator;

/** The height that such a screen is laid out for, and the most that it takes beyond that. */
const LEAST_PX = 1220;
const MOST_SPARE_PX = 240;
const GROWTH_PER_PX = 0.0008;

/** On the root of a screen that is a picture between a head and a foot. It gives a tall phone's spare height to the picture. */
@ccclass('Spread')
export class Spread extends Component {
  @property(Node) private head: Node = null!;
  @property(Node) private picture: Node = null!;
  @property({ type: [Node], tooltip: 'All that keeps to the bottom' }) private feet: Node[] = [];

  draw(): void {
    const sparePx = clamp(boxOf(this.node).height - LEAST_PX, 0, MOST_SPARE_PX);
    moveTo(this.head, 0, sparePx / 2);
    for (const foot of this.feet) moveTo(foot, 0, -sparePx / 2);
    scaleTo(this.picture, 1 + GROWTH_PER_PX * sparePx);
  }
}
