import { _decorator, Button, Component, Label, Sprite } from 'cc';
import type { RunResult } from '../../app/runs/run-result';
import { lookOf } from '../../app/weapons/all-looks';
import type { Weapon } from '../../core/weapons/weapon';
import type { ViewStyle } from '../common/GameView';
import { pulse } from '../common/motion';
import { scaleTo, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** How near the next weapon is. When a run has unlocked one, pressing it equips that. */
@ccclass('UnlockStrip')
export class UnlockStrip extends Component {
  @property(Button) button: Button = null!;
  @property(Sprite) private ground: Sprite = null!;
  @property(Sprite) private barrel: Sprite = null!;
  @property(Label) private label: Label = null!;
  @property(Sprite) private track: Sprite = null!;
  @property(Sprite) private fill: Sprite = null!;

  /** `landed` is the share of the run's points that have flown here so far. */
  draw(
    run: RunResult | undefined,
    equipped: Weapon,
    seconds: number,
    landed: number,
    { text, palette, art }: ViewStyle,
  ): void {
    const unlock = run?.unlock ?? null;
    this.node.active = unlock !== null;
    if (!run || !unlock) return;
    const { weapon, pointsLeft } = unlock;
    const look = lookOf(weapon);
    const isNew = pointsLeft === 0 && equipped !== weapon;
    // Again plays a challenge or a daily sky with the weapon that it names.
    const done = run.countsAs === 'plain' ? 'equipped' : 'equippedForLater';
    const key = pointsLeft > 0 ? 'unlockIn' : isNew ? 'unlocked' : done;
    const points = Math.min(weapon.unlockPoints, pointsLeft + (1 - landed) * run.score);
    this.label.string = text(key, { points, weapon: text(look.title) });
    this.barrel.spriteFrame = art.iconOf(weapon);
    this.track.node.active = pointsLeft > 0;
    this.fill.fillRange = 1 - points / weapon.unlockPoints;
    tint(this.fill, look.colour);
    tint(this.label, pointsLeft > 0 ? palette.quietText : look.colour);
    tint(this.ground, look.colour, isNew ? 0.16 + 0.14 * pulse(seconds, 1.2) : 0);
    if (isNew) scaleTo(this.barrel.node, 1 + 0.15 * pulse(seconds, 1.2));
  }
}
