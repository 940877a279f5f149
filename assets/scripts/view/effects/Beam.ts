import { _decorator, Sprite } from 'cc';
import { MUZZLE_PX } from '../../app/weapons/turret-figure';
import type { WeaponLook } from '../../app/weapons/weapon-look';
import { FIELD_HEIGHT_PX } from '../../core/field';
import type { TracedBeam } from '../../core/shot';
import { boxOf, fade, placeInField, pointAlong, tint } from '../common/nodes';
import type { PictureSet } from '../themes/picture-set';
import { Effect } from './Effect';

const { ccclass, property } = _decorator;

/** Past the corner of the tallest phone and of the widest desktop. */
const OFF_SCREEN_PX = 1900;
/** The pictures have soft sides, so each is drawn this many half-widths wide. */
const CORE_HALF_WIDTHS = 2.1;
const GLOW_HALF_WIDTHS = 7;
/** How many places a sign flies forward in the beam's life. */
const SIGN_FLIGHT = 3;

/** How far from its origin a beam is drawn: to the target that stops it, or off the screen. */
export function drawnLength({ reachPx }: TracedBeam): number {
  return Math.min(reachPx, OFF_SCREEN_PX);
}

@ccclass('Beam')
export class Beam extends Effect {
  @property(Sprite) private glow: Sprite = null!;
  @property(Sprite) private core: Sprite = null!;
  @property({ type: [Sprite], tooltip: "The weapon's signs, which fly along it" }) private signs: Sprite[] = [];

  private style: WeaponLook['beam'] = null!;
  private lengthPx = 0;

  fire(beam: TracedBeam, colour: string, look: WeaponLook, art: PictureSet): void {
    const { origin, direction, halfWidthPx } = beam;
    const fromPx = beam.depth === 0 ? MUZZLE_PX - 20 : 0;
    this.style = look.beam;
    this.lengthPx = Math.max(1, drawnLength(beam) - fromPx);
    placeInField(this.node, origin.x + direction.x * fromPx, origin.y + direction.y * fromPx);
    pointAlong(this.node, direction);
    this.core.spriteFrame = art.named('beam-core');
    this.glow.spriteFrame = art.named('beam-glow');
    boxOf(this.core.node).setContentSize(halfWidthPx * CORE_HALF_WIDTHS, this.lengthPx);
    boxOf(this.glow.node).setContentSize(halfWidthPx * GLOW_HALF_WIDTHS, this.lengthPx);
    tint(this.glow, colour);
    const signPx = look.guide.signPx * (1 + halfWidthPx / 9);
    const { pitchPx } = look.beam;
    this.signs.forEach((sign, place) => {
      sign.node.active = pitchPx > 0 && (place + 0.5) * pitchPx < Math.min(this.lengthPx, FIELD_HEIGHT_PX);
      if (!sign.node.active) return;
      sign.spriteFrame = art.signOf(look.weapon);
      tint(sign, look.colour);
      boxOf(sign.node).setContentSize(signPx, signPx);
    });
  }

  protected pose(progress: number): void {
    const { solid, pitchPx } = this.style;
    const left = 1 - progress * progress;
    this.core.node.setScale(left * left * solid, 1, 1);
    fade(this.core, 1.4 * left);
    this.glow.node.setScale(1 - 0.3 * progress, 1, 1);
    fade(this.glow, left * left * (0.5 + 0.5 * solid));
    for (let place = 0, sign = this.signs[0]; sign?.node.active; sign = this.signs[++place]) {
      const atPx = (place + 0.5 + SIGN_FLIGHT * progress) * pitchPx;
      sign.node.setPosition(0, atPx);
      fade(sign, atPx < this.lengthPx ? 1.3 * left : 0);
    }
  }
}
