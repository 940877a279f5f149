import { _decorator, Sprite } from 'cc';
import type { Shot } from '../../core/shot/shot';
import { FieldLayer } from '../common/FieldLayer';
import { boxOf, placeInField, scaleTo, tint } from '../common/nodes';
import { showEach } from '../common/pool';

const { ccclass, property } = _decorator;

/** Many rings overlap, so together they are no brighter than this many would be. */
const BRIGHTEST_RINGS = 3;

/** Shows the reach of each blast that the charged shot would set off. */
@ccclass('BlastRings')
export class BlastRings extends FieldLayer {
  @property({ type: [Sprite], tooltip: 'The last is copied if more are needed' }) private rings: Sprite[] = [];

  draw(preview: Shot | null): void {
    const blasts = preview?.blasts ?? [];
    const opacity = 0.2 + 0.4 * Math.min(1, BRIGHTEST_RINGS / blasts.length);
    showEach(this.rings, Sprite, blasts, (ring, { x, y, radiusPx }) => {
      placeInField(ring.node, x, y);
      scaleTo(ring.node, (2 * radiusPx) / boxOf(ring.node).width);
      tint(ring, this.palette.gold, opacity);
    });
  }
}
