import { _decorator, Component, UIOpacity } from 'cc';
import type { Layout } from '../../app/navigation/layout';
import { opacityOver } from '../../app/play/clear-spots';
import { FIELD_WIDTH_PX } from '../../core/field';
import type { Run } from '../../core/run';
import { boxOf, toByte } from '../common/nodes';

const { ccclass, property } = _decorator;

/** Fades a part of the HUD while a target is behind its node, whose anchor must be its middle. */
@ccclass('SeeThrough')
export class SeeThrough extends Component {
  @property(UIOpacity) private opacity: UIOpacity = null!;

  draw(run: Run, { visible, fieldTopPx }: Layout): void {
    if (!this.node.activeInHierarchy) return;
    const [{ x, y }, { width, height }] = [this.node.worldPosition, boxOf(this.node)];
    const centre = { x: x - (visible.width - FIELD_WIDTH_PX) / 2, y: visible.height - y - fieldTopPx };
    this.opacity.opacity = toByte(opacityOver({ ...centre, halfWidthPx: width / 2, halfHeightPx: height / 2 }, run));
  }
}
