import { _decorator, Sprite } from 'cc';
import type { BeamColour } from '../../app/progress/rewards';
import { lit } from '../../app/themes/colour';
import { MUZZLE_PX } from '../../app/weapons/weapon-look';
import type { WeaponLook } from '../../app/weapons/weapon-look';
import { FIELD_HEIGHT_PX } from '../../core/field';
import type { TracedBeam } from '../../core/shot/shot';
import type { PictureSet } from '../bundles/picture-set';
import { Effect } from '../common/Effect';
import { boxOf, fade, placeInField, pointAlong, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** Past the corner of the tallest phone and of the widest desktop. */
const OFF_SCREEN_PX = 1900;
/** The pictures have soft sides, so each is drawn this many half-widths wide. */
const CORE_HALF_WIDTHS = 1.9;
const GLOW_HALF_WIDTHS = 8;
const COIL_HALF_WIDTHS = 4;
/** The share of its life for which it burns. What shows after that is its afterimage. */
const BURNING_SHARE = 0.5;
/** How many places a sign flies forward in the beam's life. */
const SIGN_FLIGHT = 3;
const LIGHTNING = { pitchPx: 0, solid: 0 };

/** How far from its origin a beam is drawn: to the target that stops it, or off the screen. */
export function drawnLength({ reachPx }: TracedBeam): number {
  return Math.min(reachPx, OFF_SCREEN_PX);
}

interface BeamStyle {
  /** The tier's. */
  readonly colour: string;
  readonly dress: BeamColour;
  readonly isLit: boolean;
  readonly turretScale: number;
}

@ccclass('Beam')
export class Beam extends Effect {
  @property({ type: Sprite, tooltip: 'Lights the whole field' }) private wash: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Winds round the beam, and lingers' }) private coil: Sprite = null!;
  @property(Sprite) private glow: Sprite = null!;
  @property(Sprite) private core: Sprite = null!;
  @property({ type: Sprite, tooltip: 'For a jump of lightning' }) private bolt: Sprite = null!;
  @property({ type: [Sprite], tooltip: "The weapon's signs, which fly along it" }) private signs: Sprite[] = [];

  private style: WeaponLook['beam'] = null!;
  private lengthPx = 0;

  fire(beam: TracedBeam, { colour, dress, isLit, turretScale }: BeamStyle, look: WeaponLook, art: PictureSet): void {
    const { origin, direction, halfWidthPx } = beam;
    const fromPx = beam.depth === 0 ? turretScale * (MUZZLE_PX - 20) : 0;
    this.style = beam.jump ? LIGHTNING : look.beam;
    this.lengthPx = Math.max(1, drawnLength(beam) - fromPx);
    placeInField(this.node, origin.x + direction.x * fromPx, origin.y + direction.y * fromPx);
    pointAlong(this.node, direction);
    this.core.spriteFrame = art.named('beam-core');
    this.glow.spriteFrame = art.named('beam-glow');
    boxOf(this.core.node).setContentSize(halfWidthPx * CORE_HALF_WIDTHS, this.lengthPx);
    boxOf(this.glow.node).setContentSize(halfWidthPx * GLOW_HALF_WIDTHS, this.lengthPx);
    boxOf(this.coil.node).setContentSize(halfWidthPx * COIL_HALF_WIDTHS, Math.min(this.lengthPx, FIELD_HEIGHT_PX));
    this.core.node.active = true;
    this.wash.node.active = isLit;
    tint(this.glow, colour);
    tint(this.wash, colour);
    tint(this.core, dress.core);
    tint(this.coil, dress.coil ?? lit(colour, 0.55));
    this.bolt.node.active = Boolean(beam.jump);
    boxOf(this.bolt.node).height = this.lengthPx;
    tint(this.bolt, dress.coil ?? lit(look.colour, 0.6));
    const signPx = look.guide.signPx * (1 + halfWidthPx / 9);
    const { pitchPx } = this.style;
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
    const burnt = Math.min(1, progress / BURNING_SHARE);
    const left = 1 - burnt * burnt;
    this.core.node.setScale(left * left * solid, 1, 1);
    fade(this.core, 1.4 * left);
    if (left === 0 && this.core.node.active)
      for (const { node } of this.signs.concat(this.core, this.wash)) node.active = false;
    this.glow.node.setScale(1 - 0.6 * progress, 1, 1);
    fade(this.glow, (0.75 * left * left + 0.25 * (1 - progress)) * (0.5 + 0.5 * solid));
    this.coil.node.setScale(0.7 + 0.8 * progress, 1, 1);
    fade(this.coil, 0.9 * (1 - progress) * solid);
    if (this.bolt.node.active) {
      // It flips from side to side, as lightning crawls.
      this.bolt.node.setScale(Math.floor(progress * 7) % 2 === 0 ? 1 : -0.8, 1, 1);
      fade(this.bolt, 2 * (1 - progress));
    }
    if (this.wash.node.active) fade(this.wash, 0.42 * (1 - burnt));
    for (let place = 0, sign = this.signs[0]; sign?.node.active; sign = this.signs[++place]) {
      const atPx = (place + 0.5 + SIGN_FLIGHT * burnt) * pitchPx;
      sign.node.setPosition(0, atPx);
      fade(sign, atPx < this.lengthPx ? 1.3 * left : 0);
    }
  }
}
