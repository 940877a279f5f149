import { _decorator, Component, Node, Sprite, UIOpacity } from 'cc';
import { lit } from '../../app/drawing/colour';
import { meteorLookOf } from '../../app/meteors/all-looks';
import { picturesOfMeteor } from '../../app/meteors/meteor-look';
import type { Theme } from '../../app/themes/theme';
import { lengthOf } from '../../core/field';
import type { Point } from '../../core/field';
import { pathX } from '../../core/meteor';
import type { Meteor } from '../../core/meteor';
import { afterglow, pulse } from '../common/motion';
import { boxOf, fade, placeInField, pointAlong, scaleTo, tint, toByte } from '../common/nodes';
import type { PictureSet } from '../themes/picture-set';

const { ccclass, property } = _decorator;

const FADE_IN_PX = 50;
const SWAY_DEGREES = 7;
const FLINCH_SECONDS = 0.25;
/** In the picture. With more health than this, each pip stands for a share of it. */
const PIPS = 6;
const PIPS_BELOW_RADII = 0.4;

/** One meteor. The prefab is laid out at the size of its root, and scaled to each meteor's radius. */
@ccclass('MeteorView')
export class MeteorView extends Component {
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property(Node) private body: Node = null!;
  @property(Sprite) private trail: Sprite = null!;
  @property(Sprite) private rock: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Shown while the charged shot would destroy it' }) private halo: Sprite = null!;
  @property(Sprite) private flash: Sprite = null!;
  @property({ type: Sprite, tooltip: 'A pip for each point of its full health' }) private healthTrack: Sprite = null!;
  @property(Sprite) private healthFill: Sprite = null!;

  meteor: Meteor = null!;
  /** Once it has been destroyed, it stays until its burst is shown. */
  burstSeconds = -Infinity;
  private art: PictureSet = null!;
  private scale = 1;
  private swayDegrees = 0;
  private shownHealth = 0;
  private hurtSeconds = -Infinity;

  follow(meteor: Meteor, { palette, pixelPx }: Theme, art: PictureSet): void {
    this.meteor = meteor;
    this.art = art;
    // Over the trail of the one in front of it.
    this.node.setSiblingIndex(-1);
    // It never spins, since its picture is lit from one side. Pixel art stays square to the screen.
    this.swayDegrees = pixelPx > 0 ? 0 : SWAY_DEGREES;
    this.hurtSeconds = this.burstSeconds = -Infinity;
    this.scale = (2 * meteor.radiusPx) / boxOf(this.node).width;
    scaleTo(this.body, this.scale);
    this.trail.spriteFrame = art.named('trail');
    const colour = meteorLookOf(meteor.size).colour(palette);
    tint(this.trail, colour);
    tint(this.healthFill, lit(colour, 0.45));
    const drift = pathX(meteor, 1) - pathX(meteor, 0);
    const length = lengthOf(drift, 1);
    pointAlong(this.trail.node, { x: -drift / length, y: -1 / length });
    const { healthTrack } = this;
    healthTrack.node.active = meteor.maxHealth > 1;
    healthTrack.fillRange = Math.min(1, meteor.maxHealth / PIPS);
    healthTrack.node.setPosition(
      (boxOf(healthTrack.node).width * (1 - healthTrack.fillRange)) / 2,
      -PIPS_BELOW_RADII * meteor.radiusPx,
    );
    this.showHealth();
  }

  draw(seconds: number, { x, y }: Point, speedPxPerSecond: number, isDoomed: boolean): void {
    const { meteor } = this;
    if (meteor.health < this.shownHealth) this.hurtSeconds = seconds;
    // At launch, a picture that the scene does not hold can come a moment after its meteor.
    if (meteor.health !== this.shownHealth || !this.rock.spriteFrame) this.showHealth();
    placeInField(this.node, x, y);
    this.opacity.opacity = toByte(y / FADE_IN_PX);
    const flinch = afterglow(seconds - this.hurtSeconds, FLINCH_SECONDS);
    if (flinch > 0 || this.flash.node.active) scaleTo(this.body, this.scale * (1 + 0.18 * flinch));
    this.rock.node.angle = this.swayDegrees * Math.sin(meteor.id + (70 * seconds) / meteor.radiusPx);
    const flicker = pulse(seconds + meteor.id / 3, 6);
    this.trail.node.setScale(1, 0.85 + Math.min(0.4, speedPxPerSecond / 1200) + 0.05 * flicker, 1);
    this.halo.node.active = isDoomed;
    if (isDoomed) this.halo.node.angle = 90 * seconds;
    this.showFlash(flinch);
  }

  /** For the moment between the shot and its burst. */
  drawStruck(): void {
    this.halo.node.active = false;
    this.showFlash(0.3);
  }

  private showFlash(opacity: number): void {
    this.flash.node.active = opacity > 0;
    if (opacity > 0) fade(this.flash, opacity);
  }

  private showHealth(): void {
    const { id, size, health, maxHealth } = this.meteor;
    this.shownHealth = health;
    this.rock.spriteFrame = this.art.firstOf(picturesOfMeteor(meteorLookOf(size), id, health / maxHealth));
    this.healthFill.fillRange = (this.healthTrack.fillRange * health) / maxHealth;
  }
}
