import { Tween, tween, Vec3 } from 'cc';
import type { Node, UIOpacity } from 'cc';
import { FEEL } from '../../core/feel';

/** How darkly a menu covers the field. */
export const MENU_DIMMING = 0.78;

const ENTRANCE_SECONDS = 0.2;
const RISE_PX = 56;
/** Half of the time for which the touch lock turns every touch away, so a panel that is leaving is in the way of none. */
export const EXIT_SECONDS = FEEL.doubleTapMs / 2000;

/** Where each panel's prefab has it. */
const homes = new WeakMap<Node, Vec3>();

/** Fades a panel in as it slides up, after a delay. A negative delay means that it has been up that long already. */
export function playEntrance(panel: UIOpacity, delaySeconds = 0): void {
  const { node } = panel;
  const home = homes.get(node) ?? node.position.clone();
  homes.set(node, home);
  for (const target of [panel, node]) Tween.stopAllByTarget(target);
  const isOver = delaySeconds <= -ENTRANCE_SECONDS;
  panel.opacity = isOver ? 255 : 0;
  node.setPosition(isOver ? home : new Vec3(home.x, home.y - RISE_PX));
  if (isOver) return;
  const waitSeconds = Math.max(0, delaySeconds);
  tween(panel).delay(waitSeconds).to(ENTRANCE_SECONDS, { opacity: 255 }, { easing: 'cubicOut' }).start();
  tween(node).delay(waitSeconds).to(ENTRANCE_SECONDS, { position: home.clone() }, { easing: 'cubicOut' }).start();
}

/** Fades a panel out. Its next entrance brings it back. */
export function playExit(panel: UIOpacity): void {
  Tween.stopAllByTarget(panel);
  tween(panel).to(EXIT_SECONDS, { opacity: 0 }, { easing: 'quadOut' }).start();
}
