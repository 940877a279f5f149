import { _decorator, easing, Node, Sprite } from 'cc';
import type { FieldEffect } from '../../app/effects/field-effect';
import { aimDirection } from '../../core/aim';
import type { RunEvent } from '../../core/events';
import type { Point } from '../../core/field';
import type { Shot } from '../../core/shot';
import { fullChargeSteps } from '../../core/tiers';
import { TUNING } from '../../core/tuning';
import type { Tier } from '../../core/tuning-types';
import { afterglow, progress, pulse } from '../common/motion';
import { fade, placeInField, pointAlong, scaleTo, tint } from '../common/nodes';
import { copyOf } from '../common/pool';
import { FieldLayer } from '../field/FieldLayer';

const { ccclass, property } = _decorator;

const RECOIL_SECONDS = 0.3;
const PULSE_SECONDS = 0.4;

/** One turret. The scene has the first, which makes and drives a copy of itself for each further one. */
@ccclass('TurretView')
export class TurretView extends FieldLayer<'runStarter'> {
  @property({ type: Node, tooltip: 'Turns to the aim' }) private swivel: Node = null!;
  @property({ type: Node, tooltip: 'Slides back at a shot' }) private recoil: Node = null!;
  @property(Sprite) private barrel: Sprite = null!;
  @property(Sprite) private dome: Sprite = null!;
  @property(Sprite) private chargeGlow: Sprite = null!;
  @property(Sprite) private chargeCore: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Spreads at each new tier' }) private tierRing: Sprite = null!;

  private readonly copies: TurretView[] = [];
  private zappedAt: Point | null = null;
  private recoilPx = 0;
  private firedSeconds = -Infinity;
  private pulsedSeconds = -Infinity;

  answer(event: RunEvent): void {
    const { palette, seconds } = this;
    for (const copy of this.copies) copy.answer(event);
    if (event.kind === 'shot') {
      this.kick(event.shot.tier);
    } else if (event.kind === 'tier') {
      this.pulsedSeconds = seconds;
      tint(this.tierRing, palette.tiers[event.tier.name]);
    }
  }

  clear(): void {
    this.zappedAt = null;
  }

  showEffect(effect: FieldEffect): void {
    if (effect.kind !== 'zap') return;
    this.zappedAt = effect.at;
    this.kick(effect.tier);
  }

  draw(preview: Shot | null): void {
    const { copies } = this;
    const { turrets } = this.game.runStarter;
    while (copies.length < turrets.length - 1) {
      const copy = copyOf<TurretView>(this, TurretView);
      this.attachChild(copy);
      copies.push(copy);
    }
    this.drawAt(turrets[0], preview);
    copies.forEach((copy, place) => copy.drawAt(turrets[place + 1], preview));
  }

  private drawAt(turret: Point | undefined, preview: Shot | null): void {
    const { palette, seconds } = this;
    const { playfield } = this.game;
    const { weapon } = this.game.runStarter;
    const { gun } = playfield;
    const aim = gun?.trigger.aim ?? this.zappedAt;
    this.node.active = turret !== undefined && !playfield.inField?.hidesTurret;
    if (!turret) return;
    const beam = preview?.beams.find(({ origin }) => origin.x === turret.x && origin.y === turret.y);
    placeInField(this.node, turret.x, turret.y);
    this.barrel.spriteFrame = this.art.barrelOf(weapon);
    this.dome.spriteFrame = this.art.named('turret-dome');
    if (aim) pointAlong(this.swivel, beam?.direction ?? aimDirection(aim, gun?.tuning ?? TUNING, turret));
    else this.swivel.angle = 12 * Math.sin(seconds * 0.7);
    this.recoil.setPosition(0, -this.recoilPx * afterglow(seconds - this.firedSeconds, RECOIL_SECONDS));

    const spread = progress(seconds - this.pulsedSeconds, PULSE_SECONDS);
    scaleTo(this.tierRing.node, 0.4 + 0.6 * easing.cubicOut(spread));
    fade(this.tierRing, 1 - spread);

    this.chargeGlow.node.active = preview !== null;
    if (!preview || !gun) return;
    const charge = progress(gun.trigger.heldSteps, fullChargeSteps(gun.tuning));
    scaleTo(this.chargeGlow.node, (0.35 + 0.65 * charge) * (0.92 + 0.16 * pulse(seconds, 11)));
    tint(this.chargeGlow, palette.tiers[preview.tier.name]);
    fade(this.chargeCore, 0.6 + 0.4 * charge);
  }

  private kick({ halfWidthPx }: Tier): void {
    this.firedSeconds = this.seconds;
    this.recoilPx = 12 + 0.6 * halfWidthPx;
  }
}
