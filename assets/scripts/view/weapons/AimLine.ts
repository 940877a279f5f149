import { _decorator, Component, Node, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import { MUZZLE_PX } from '../../app/weapons/turret-figure';
import { SIGNS_PER_STRIP } from '../../app/weapons/weapon-look';
import type { WeaponLook } from '../../app/weapons/weapon-look';
import type { TracedBeam } from '../../core/shot';
import { progress } from '../common/motion';
import { boxOf, pointAlong, tint } from '../common/nodes';
import { drawnLength } from '../effects/Beam';

const { ccclass, property } = _decorator;

/** The picture of the band has soft sides, like a beam's. */
const BAND_HALF_WIDTHS = 3;

/** One beam of the shot being charged: a band as wide as it, and signs that march to where it would end. */
@ccclass('AimLine')
export class AimLine extends Component {
  @property(Sprite) private band: Sprite = null!;
  @property({ type: Node, tooltip: 'Holds the chains, and moves them along' }) private march: Node = null!;
  @property({ type: [Sprite], tooltip: 'End to end, from the muzzle' }) private chains: Sprite[] = [];
  @property private signPxPerSecond = 140;

  private pitchPx = 0;

  /** At a `size` of 0 it has no signs, and only marks a direction. */
  dress({ colour, guide }: WeaponLook, chain: SpriteFrame | null, size: number): void {
    this.pitchPx = guide.pitchPx * size;
    this.march.active = size > 0;
    tint(this.band, colour, size === 0 ? 0.4 : 0.14);
    const stripPx = SIGNS_PER_STRIP * this.pitchPx;
    this.chains.forEach((sprite, place) => {
      sprite.spriteFrame = chain;
      sprite.node.setPosition(0, place * stripPx);
      boxOf(sprite.node).setContentSize(guide.signPx * size, stripPx);
      tint(sprite, colour);
    });
  }

  draw(beam: TracedBeam, seconds: number): void {
    const { pitchPx, chains } = this;
    const lengthPx = drawnLength(beam);
    pointAlong(this.node, beam.direction);
    boxOf(this.band.node).setContentSize(beam.halfWidthPx * BAND_HALF_WIDTHS, lengthPx);
    if (pitchPx === 0) return;
    const firstPx = MUZZLE_PX - pitchPx / 2 + ((seconds * this.signPxPerSecond) % pitchPx);
    const stripPx = SIGNS_PER_STRIP * pitchPx;
    this.march.setPosition(0, firstPx);
    for (let place = 0, chain = chains[0]; chain; chain = chains[++place]) {
      const share = progress(lengthPx - firstPx - place * stripPx, stripPx);
      chain.node.active = share > 0;
      if (share > 0 && share !== chain.fillRange) chain.fillRange = share;
    }
  }
}
