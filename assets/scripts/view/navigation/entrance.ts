import { Tween, tween, Vec3 } from 'cc';
import type { UIOpacity } from 'cc';

/** How darkly a menu covers the field. */
export const MENU_DIMMING = 0.84;

const ENTRANCE_SECONDS = 0.2;
const FIRST_SCALE = 0.94;

/** Fades and grows a panel into place, after a delay. A negative delay means that it has been up that long already. */
export function playEntrance(panel: UIOpacity, delaySeconds = 0): void {
  const { node } = panel;
  for (const target of [panel, node]) Tween.stopAllByTarget(target);
  const isOver = delaySeconds <= -ENTRANCE_SECONDS;
  panel.opacity = isOver ? 255 : 0;
  node.setScale(isOver ? Vec3.ONE : new Vec3(FIRST_SCALE, FIRST_SCALE, 1));
  if (isOver) return;
  const waitSeconds = Math.max(0, delaySeconds);
  tween(panel).delay(waitSeconds).to(ENTRANCE_SECONDS, { opacity: 255 }, { easing: 'cubicOut' }).start();
  tween(node).delay(waitSeconds).to(ENTRANCE_SECONDS, { scale: Vec3.ONE.clone() }, { easing: 'cubicOut' }).start();
}
