import { _decorator, Component, Node, Sprite } from 'cc';
import { progress } from './motion';
import { boxOf, scaleTo } from './nodes';

const { ccclass, property } = _decorator;

const FLIGHT_SECONDS = 0.5;
const GAP_SECONDS = 0.04;
/** How far the pieces scatter before they home in. */
const SCATTER_PX = 260;
const GOLDEN_ANGLE_RADIANS = 2.4;

/** Pieces that burst from this node and fly, one after another, to where a reward is kept. */
@ccclass('RewardFlight')
export class RewardFlight extends Component {
  @property([Sprite]) private pieces: Sprite[] = [];
  @property({ type: Node, tooltip: 'It swells as they land' }) private goal: Node = null!;

  /** Gives the share of the reward that has landed. */
  draw(seconds: number): number {
    const landed = progress(seconds - FLIGHT_SECONDS, GAP_SECONDS * this.pieces.length);
    scaleTo(this.goal, 1 + 0.3 * Math.sin(Math.PI * landed));
    this.node.active = seconds > 0 && landed < 1;
    if (!this.node.active) return landed;
    const { x, y } = boxOf(this.node).convertToNodeSpaceAR(this.goal.worldPosition);
    this.pieces.forEach(({ node }, place) => {
      const way = progress(seconds - place * GAP_SECONDS, FLIGHT_SECONDS);
      const [scatterPx, radians] = [2 * way * (1 - way) * SCATTER_PX, place * GOLDEN_ANGLE_RADIANS];
      node.active = way > 0 && way < 1;
      node.setPosition(scatterPx * Math.cos(radians) + way * way * x, scatterPx * Math.sin(radians) + way * way * y);
      scaleTo(node, 0.5 + 0.7 * Math.sin(Math.PI * way));
    });
    return landed;
  }
}
