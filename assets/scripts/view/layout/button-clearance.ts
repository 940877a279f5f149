import { Button, Vec3 } from 'cc';
import type { Node } from 'cc';
import { riseToClear } from '../../app/layout/clear-place';
import type { Area } from '../../app/layout/clear-place';
import { boxOf } from '../common/nodes';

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
    if (!node.active || node === except) continue;
    if (node.getComponent(Button)) found.push(areaOf(node));
    else buttonsUnder(node, except, found);
  }
  return found;
}

/** How far up a notice must go to cover no button of the screens in `frame`. It has already risen by `risenPx`. */
export function riseOffButtons(notice: Node, frame: Node, risenPx = 0): number {
  const area = areaOf(notice);
  const atRest = { ...area, top: area.top - risenPx, bottom: area.bottom - risenPx };
  return Math.round(riseToClear(atRest, buttonsUnder(frame, notice), areaOf(frame)));
}
