import { _decorator, Label, Node, Sprite } from 'cc';
import { clamp, FIELD_WIDTH_PX } from '../../core/field';
import type { Convoy } from '../../core/meteor';
import { destroys } from '../../core/shot';
import type { Shot } from '../../core/shot';
import { tierWithPower } from '../../core/tiers';
import { pulse } from '../common/motion';
import { placeInField, scaleTo, tint } from '../common/nodes';
import { FieldLayer } from '../field/FieldLayer';

const { ccclass, property } = _decorator;

const BESIDE_LANE_PX = 235;
const UNDER_BAR_PX = 80;

/** Tells the player to hold for the lowest convoy, and then when to let go. */
@ccclass('ConvoyHint')
export class ConvoyHint extends FieldLayer<'router'> {
  @property(Sprite) private hint: Sprite = null!;
  @property(Label) private label: Label = null!;
  @property({ type: Node, tooltip: 'While this is up, the hint hangs under it' }) private chargeBar: Node = null!;

  /** The convoy that the label says to hold for. Null if it says to let go. */
  private worded: Convoy | null | undefined;

  draw(preview: Shot | null): void {
    const { palette, text, seconds } = this;
    const { live } = this.game.playfield;
    const { screen } = this.game.router;
    const run = screen === 'play' ? live?.run : undefined;
    const leader = run?.meteors.find(({ convoy }) => convoy !== null && run.leftOf(convoy) > 1);
    const convoy = leader?.convoy;
    const { node } = this.hint;
    node.active = leader !== undefined;
    if (!run || !leader || !convoy) return;

    let doomed = 0;
    if (preview) for (const meteor of run.meteors) if (meteor.convoy === convoy && destroys(preview, meteor)) doomed++;
    const wouldClear = doomed === run.leftOf(convoy);
    const worded = wouldClear ? null : convoy;
    if (worded !== this.worded) {
      this.worded = worded;
      this.label.string = wouldClear
        ? text('release')
        : text('hold', { tier: tierWithPower(convoy.powerNeeded, run.tuning).name });
    }
    tint(this.hint, wouldClear ? palette.chipSpark : palette.gold);
    scaleTo(node, wouldClear ? 1 + 0.08 * pulse(seconds, 4) : 1);

    const bar = this.chargeBar;
    // Beside the lane, on the side with more room.
    const x = leader.x + (convoy.entryX > FIELD_WIDTH_PX / 2 ? -BESIDE_LANE_PX : BESIDE_LANE_PX);
    if (bar.active) node.setPosition(bar.position.x, bar.position.y - UNDER_BAR_PX);
    else placeInField(node, x, clamp(leader.y - 60, 300, 900));
  }
}
