import { _decorator, Component, Node, Sprite, UIOpacity } from 'cc';
import { meteorLookOf } from '../../app/meteors/all-looks';
import { picturesOfMeteor } from '../../app/meteors/meteor-look';
import type { Gait } from '../../app/meteors/meteor-look';
import { lit } from '../../app/themes/colour';
import type { Theme } from '../../app/themes/theme';
import { lengthOf } from '../../core/field';
import type { Point } from '../../core/field';
import { pathX } from '../../core/meteors/meteor';
import type { Meteor } from '../../core/meteors/meteor';
import type { PictureSet } from '../bundles/picture-set';
import { afterglow, pulse } from '../common/motion';
import { boxOf, fade, moveTo, placeInField, pointAlong, scaleTo, tint, toByte } from '../common/nodes';

const { ccclass, property } = _decorator;

const FADE_IN_PX = 50;
const ROCK_GAIT = { swayDegrees: 7, pxPerSecond: 70 };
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
  @property({ type: Node, tooltip: "A prism's" }) private arrow: Node = null!;
  @property(Sprite) private flash: Sprite = null!;
  @property({ type: Sprite, tooltip: 'A pip for each point of its full health' }) private healthTrack: Sprite = null!;
  @property(Sprite) private healthFill: Sprite = null!;

  meteor: Meteor = null!;
  /** Once it has been destroyed, it stays until its burst is shown. */
  burstSeconds = -Infinity;
  private art: PictureSet = null!;
  private scale = 1;
  private gait: Gait = { hz: 0 };
  private headingDegrees = 0;
  private trailLengths = 1;
  private shownHealth = 0;
  private hurtSeconds = -Infinity;

  follow(meteor: Meteor, { palette, pixelPx }: Theme, art: PictureSet): void {
    this.meteor = meteor;
    this.art = art;
    // Over the trail of the one in front of it.
    this.node.setSiblingIndex(-1);
    const look = meteorLookOf(meteor.size);
    // A rock never spins, since its picture is lit from one side. Pixel art stays square to the screen.
    const gait = look.gait ?? { ...ROCK_GAIT, hz: ROCK_GAIT.pxPerSecond / (2 * Math.PI * meteor.radiusPx) };
    this.gait = pixelPx > 0 ? { ...gait, swayDegrees: 0 } : gait;
    this.trailLengths = look.trailLengths ?? 1;
    this.trail.node.active = this.trailLengths > 0;
    this.arrow.active = meteor.facing !== undefined;
    if (meteor.facing) pointAlong(this.arrow, meteor.facing);
    scaleTo(this.rock.node, 1);
    moveTo(this.rock.node, 0, 0);
    this.hurtSeconds = this.burstSeconds = -Infinity;
    this.scale = (2 * meteor.radiusPx) / boxOf(this.node).width;
    scaleTo(this.body, this.scale);
    this.trail.spriteFrame = art.named('trail');
    const colour = look.colour(palette);
    tint(this.trail, colour);
    tint(this.healthFill, lit(colour, 0.45));
    const drift = pathX(meteor, 1) - pathX(meteor, 0);
    const length = lengthOf(drift, 1);
    pointAlong(this.trail.node, { x: -drift / length, y: -1 / length });
    this.headingDegrees = gait.pointsAhead ? this.trail.node.angle : 0;
    this.showHealth();
  }

  draw(seconds: number, { x, y }: Point, speedPxPerSecond: number, isDoomed: boolean): void {
    const { meteor } = this;
    if (meteor.health < this.shownHealth) this.hurtSeconds = seconds;
    if (meteor.health !== this.shownHealth) this.showHealth();
    placeInField(this.node, x, y);
    this.opacity.opacity = toByte(y / FADE_IN_PX);
    const flinch = afterglow(seconds - this.hurtSeconds, FLINCH_SECONDS);
    if (flinch > 0 || this.flash.node.active) scaleTo(this.body, this.scale * (1 + 0.18 * flinch));
    this.move(seconds);
    const flicker = pulse(seconds + meteor.id / 3, 6);
    const stretch = 0.85 + Math.min(0.4, speedPxPerSecond / 1200) + 0.05 * flicker;
    // In a puzzle the sky stands still.
    this.trail.node.setScale(1, speedPxPerSecond > 0 ? this.trailLengths * stretch : 0, 1);
    this.halo.node.active = isDoomed;
    if (isDoomed) this.halo.node.angle = 90 * seconds;
    this.showFlash(flinch);
  }

  /** For the moment between the shot and its burst. */
  drawStruck(): void {
    this.halo.node.active = false;
    this.showFlash(0.3);
  }

  private move(seconds: number): void {
    const { node } = this.rock;
    const { hz, swayDegrees = 0, swingPx, throb, spinDegreesPerSecond = 0 } = this.gait;
    const beat = Math.sin(this.meteor.id + 2 * Math.PI * hz * seconds);
    node.angle = this.headingDegrees + swayDegrees * beat + spinDegreesPerSecond * seconds;
    if (throb) node.setScale(1 + (throb[0] * (1 + beat)) / 2, 1 + (throb[1] * (1 + beat)) / 2, 1);
    if (swingPx) node.setPosition(swingPx * beat, 0);
  }

  private showFlash(opacity: number): void {
    this.flash.node.active = opacity > 0;
    if (opacity > 0) fade(this.flash, opacity);
  }

  private showHealth(): void {
    const { healthTrack: track } = this;
    const { id, size, health, maxHealth, radiusPx } = this.meteor;
    // An absorber can be fed past its full health.
    const most = Math.max(health, maxHealth);
    this.shownHealth = health;
    this.rock.spriteFrame = this.art.firstOf(picturesOfMeteor(meteorLookOf(size), id, health / maxHealth));
    track.node.active = most > 1;
    track.fillRange = Math.min(1, most / PIPS);
    track.node.setPosition((boxOf(track.node).width * (1 - track.fillRange)) / 2, -PIPS_BELOW_RADII * radiusPx);
    this.healthFill.fillRange = (track.fillRange * health) / most;
  }
}
