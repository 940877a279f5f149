import { _decorator, Component, easing, Node } from 'cc';
import { progress } from './motion';
import { scaleTo } from './nodes';

const { ccclass, property } = _decorator;

const POP_SECONDS = 0.3;
const GAP_SECONDS = 0.22;

/** Stars or hearts, of which the first few are lit. */
@ccclass('StarRow')
export class StarRow extends Component {
  @property({ type: [Node], tooltip: 'The lit ones, each over its empty place' }) private lit: Node[] = [];

  /** They pop in one after another, over the first `seconds`. */
  show(count: number, seconds = Infinity): void {
    this.lit.forEach((node, place) => {
      const arrived = progress(seconds - place * GAP_SECONDS, POP_SECONDS);
      node.active = place < count && arrived > 0;
      if (node.active) scaleTo(node, easing.backOut(arrived));
    });
  }
}
