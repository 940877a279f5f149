import { _decorator, Component, Node, Sprite } from 'cc';
import { lookOf } from '../../app/weapons/all-looks';
import { MUZZLE_PX, SIGNS_PER_STRIP } from '../../app/weapons/weapon-look';
import type { TracedBeam } from '../../core/shot/shot';
import type { Weapon } from '../../core/weapons/weapon';
import type { PictureSet } from '../bundles/picture-set';
import { progress } from '../common/motion';
import { boxOf, placeInField, pointAlong, tint } from '../common/nodes';
import { drawnLength } from './Beam';

const { ccclass, property } = _decorator;

/** The picture of the band has soft sides, like a beam's. */
const BAND_HALF_WIDTHS = 3;

/** One beam of the shot being charged: a band as wide as it, and signs that march to where it would end. */
@ccclass('AimLine')
export class AimLine extends Component {
  @property(Sprite) private band: Sprite = null!;
  @property({ type: Node, tooltip: 'Holds the strips of signs, which lie end to end, and moves them along' })
  private march: Node = null!;
  @property private signPxPerSecond = 140;

  private strips: Sprite[] = [];
  private pitchPx = 0;
  private shown = { weapon: null as Weapon | null, art: null as PictureSet | null, size: 0 };

  /** At a `size` of 0 it has no signs, and only marks a direction. */
  setLook(weapon: Weapon, art: PictureSet, size: number): void {
    const { shown } = this;
    if (weapon === shown.weapon && art === shown.art && size === shown.size) return;
    const { guide } = lookOf(weapon);
    this.shown = { weapon, art, size };
    this.strips = this.march.getComponentsInChildren(Sprite);
    this.pitchPx = guide.pitchPx * size;
    this.march.active = size > 0;
    const stripPx = SIGNS_PER_STRIP * this.pitchPx;
    this.strips.forEach((sprite, place) => {
      sprite.spriteFrame = art.guideOf(weapon);
      sprite.node.setPosition(0, place * stripPx);
      boxOf(sprite.node).setContentSize(guide.signPx * size, stripPx);
    });
  }

  draw(beam: TracedBeam, colour: string, seconds: number): void {
    const { pitchPx, strips } = this;
    const lengthPx = drawnLength(beam);
    placeInField(this.node, beam.origin.x, beam.origin.y);
    pointAlong(this.node, beam.direction);
    boxOf(this.band.node).setContentSize(beam.halfWidthPx * BAND_HALF_WIDTHS, lengthPx);
    tint(this.band, colour, pitchPx === 0 ? 0.4 : 0.16);
    if (pitchPx === 0) return;
    const firstPx =
      (beam.depth === 0 ? MUZZLE_PX : pitchPx / 2) - pitchPx / 2 + ((seconds * this.signPxPerSecond) % pitchPx);
    const stripPx = SIGNS_PER_STRIP * pitchPx;
    this.march.setPosition(0, firstPx);
    for (let place = 0, strip = strips[0]; strip; strip = strips[++place]) {
      const share = progress(lengthPx - firstPx - place * stripPx, stripPx);
      strip.node.active = share > 0;
      if (share > 0) tint(strip, colour);
      if (share > 0 && share !== strip.fillRange) strip.fillRange = share;
    }
  }
}
