import { _decorator, Node, Sprite } from 'cc';
import { BattleWatch } from '../../../app/missions/wingmen/battle-watch';
import { craftPart } from '../../../app/missions/wingmen/sortie-scene';
import type { RunEvent } from '../../../core/events';
import { aimDirection } from '../../../core/shot/aim';
import type { Shot } from '../../../core/shot/shot';
import { fullChargeSteps } from '../../../core/turret/tiers';
import { FieldLayer } from '../../common/FieldLayer';
import { afterglow, progress, pulse } from '../../common/motion';
import { fade, moveTo, placeInField, pointAlong, scaleTo, tint } from '../../common/nodes';
import { missionFrame } from '../mission-frame';

const { ccclass, property } = _decorator;

const RECOIL = { px: 26, seconds: 0.3 };
const HOVER_PX = 6;

/** The pilot's craft, which aims and fires from the turret's place in its battle and in the replay of it. */
@ccclass('CraftView')
export class CraftView extends FieldLayer<'lineup'> {
  @property({ type: Node, tooltip: 'Turns to the aim' }) private swivel: Node = null!;
  @property({ type: Node, tooltip: 'Slides back at a shot' }) private recoil: Node = null!;
  @property(Sprite) private hull: Sprite = null!;
  @property([Sprite]) private jets: Sprite[] = [];
  @property({ type: Sprite, tooltip: 'At its nose' }) private chargeGlow: Sprite = null!;

  private firedSeconds = -Infinity;

  answer({ kind }: RunEvent): void {
    if (kind === 'shot') this.firedSeconds = this.seconds;
  }

  draw(preview: Shot | null): void {
    const { gun, seconds } = this;
    const { broadcast } = this.game.playfield;
    this.swivel.active = broadcast instanceof BattleWatch && gun !== null;
    if (!(broadcast instanceof BattleWatch) || !gun) return;
    const [turret] = this.game.lineup.turrets;
    const kick = afterglow(seconds - this.firedSeconds, RECOIL.seconds);
    this.hull.spriteFrame = missionFrame(this.bundles, this.theme, 'wingmen', craftPart(broadcast.sortie.pilot));
    placeInField(this.swivel, turret.x, turret.y);
    pointAlong(this.swivel, aimDirection(gun.trigger.aim, gun.tuning, turret));
    moveTo(this.recoil, 0, HOVER_PX * pulse(seconds, 0.7) - RECOIL.px * kick);
    for (const jet of this.jets) fade(jet, 0.6 + 0.2 * pulse(seconds, 9) + kick);
    this.chargeGlow.node.active = preview !== null;
    if (!preview) return;
    scaleTo(this.chargeGlow.node, 0.35 + 0.65 * progress(gun.trigger.heldSteps, fullChargeSteps(gun.tuning)));
    tint(this.chargeGlow, this.palette.tiers[preview.tier.name]);
  }
}
