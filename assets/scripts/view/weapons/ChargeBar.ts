import { _decorator, Label, Node, Sprite } from 'cc';
import { stepsIn } from '../../core/clock';
import type { RunEvent } from '../../core/events';
import { clamp, FIELD_WIDTH_PX } from '../../core/field';
import type { Shot } from '../../core/shot';
import type { Tier } from '../../core/tuning-types';
import { afterglow, progress } from '../common/motion';
import { boxOf, placeInField, scaleTo, tint } from '../common/nodes';
import { FieldLayer } from '../field/FieldLayer';

const { ccclass, property } = _decorator;

const POP_SECONDS = 0.25;
/** The finger must pass the middle by this much before the bar changes sides, so that it does not flicker. */
const SIDE_SLACK_PX = 70;
const TAP_STEPS = stepsIn(250);
const SIDE_GAP_PX = 64;
const LIFT_PX = 170;
/** Below the HUD, wherever that lies over the field. */
const HIGHEST_Y = 300;
const BOSS_BAR_PX = 70;
const LOWEST_Y = 900;

/** The charge and its tier. It rides above the finger and toward the middle, clear of the thumb and the aim line. */
@ccclass('ChargeBar')
export class ChargeBar extends FieldLayer {
  @property(Node) private bar: Node = null!;
  @property({ type: [Sprite], tooltip: 'One for each tier; each fills as that tier comes near' })
  private fills: Sprite[] = [];
  @property({ type: [Sprite], tooltip: 'Behind the fills' }) private tracks: Sprite[] = [];
  @property(Sprite) private badge: Sprite = null!;
  @property(Label) private letter: Label = null!;

  private side = 1;
  private poppedSeconds = -Infinity;

  answer(event: RunEvent): void {
    if (event.kind === 'tier') this.poppedSeconds = this.seconds;
  }

  draw(preview: Shot | null): void {
    const { palette, seconds } = this;
    const { playfield } = this.game;
    const { live } = playfield;
    const wasShown = this.bar.active;
    const gun = preview && playfield.gun;
    // Where a tap fires at once, the bar would only flash.
    this.bar.active = gun !== null && (gun.tuning.tiers[0].holdMs > 0 || gun.trigger.heldSteps > TAP_STEPS);
    if (!preview || !gun || !this.bar.active) return;
    const { trigger, tuning } = gun;
    const fromMiddlePx = trigger.aim.x - FIELD_WIDTH_PX / 2;
    if (!wasShown || Math.abs(fromMiddlePx) > SIDE_SLACK_PX) this.side = fromMiddlePx < 0 ? 1 : -1;
    const halfWidthPx = boxOf(this.bar).width / 2;
    const x = clamp(trigger.aim.x + this.side * (SIDE_GAP_PX + halfWidthPx), halfWidthPx, FIELD_WIDTH_PX - halfWidthPx);
    placeInField(
      this.bar,
      x,
      clamp(trigger.aim.y - LIFT_PX, HIGHEST_Y + (live?.run.fight ? BOSS_BAR_PX : 0), LOWEST_Y),
    );

    const { tiers } = tuning;
    for (let rank = 0, fromSteps = 0, tier: Tier | undefined = tiers[0]; tier; tier = tiers[++rank]) {
      const fill = this.fills[rank];
      const toSteps = stepsIn(tier.holdMs);
      if (fill) fill.fillRange = progress(trigger.heldSteps - fromSteps, toSteps - fromSteps);
      fromSteps = toSteps;
    }
    if (!wasShown) this.colour(tiers);
    this.letter.string = preview.tier.name;
    tint(this.badge, palette.tiers[preview.tier.name]);
    scaleTo(this.badge.node, 1 + 0.5 * afterglow(seconds - this.poppedSeconds, POP_SECONDS));
  }

  private colour(tiers: readonly Tier[]): void {
    const { palette } = this;
    tiers.forEach(({ name, holdMs }, rank) => {
      const [fill, track] = [this.fills[rank], this.tracks[rank]];
      if (track) tint(track, palette.tiers[name], holdMs < Infinity ? 0.28 : 0);
      if (fill) tint(fill, palette.tiers[name]);
    });
  }
}
