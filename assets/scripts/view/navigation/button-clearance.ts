import { Button, Vec3, Widget } from 'cc';
import type { Node } from 'cc';
import { riseToClear } from '../../app/navigation/clear-place';
import type { Area } from '../../app/navigation/clear-place';
import { Invitation } from '../common/Invitation';
import { boxOf } from '../common/nodes';
import { ScreenView } from './ScreenView';

/** Its own box, without its children's. */
function areaOf(node: Node): Area {
  const box = boxOf(node);
  const corner = (share: number): Vec3 =>
    box.convertToWorldSpaceAR(new Vec3((share - box.anchorX) * box.width, (share - box.anchorY) * box.height));
  const [low, high] = [corner(0), corner(1)];
  return { left: low.x, right: high.x, bottom: low.y, top: high.y };
}

function buttonsUnder(root: Node, except: Node, found: Area[] = []): Area[] {
  for (const node of root.children) {
    if (!node.active || node === except || node.getComponent(ScreenView)?.hasLeft) continue;
    if (node.getComponent(Button) ?? node.getComponent(Invitation)) found.push(areaOf(node));
    else buttonsUnder(node, except, found);
  }
  return found;
}

/** How far each notice now is above the place that its Widget was given. */
const rises = new WeakMap<Node, number>();

/**
 * Moves a notice up or down by its Widget, until it and this margin cover no button of the screens in `frame`.
 * Where there is no such place it goes back to its own, and the answer is false.
 */
export function keepOffButtons(notice: Node, frame: Node, marginPx = 0): boolean {
  const widget = notice.getComponent(Widget);
  if (!widget) return false;
  widget.updateAlignment();
  const [area, oldPx] = [areaOf(notice), rises.get(notice) ?? 0];
  const atRest = { ...area, top: area.top - oldPx + marginPx, bottom: area.bottom - oldPx - marginPx };
  const clearPx = riseToClear(atRest, buttonsUnder(frame, notice), areaOf(frame));
  const risePx = Math.round(clearPx ?? 0);
  rises.set(notice, risePx);
  if (widget.isAlignTop) widget.top -= risePx - oldPx;
  else widget.bottom += risePx - oldPx;
  return clearPx !== null;
}
