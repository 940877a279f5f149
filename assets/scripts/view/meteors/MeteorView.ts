import { _decorator, Component, Node, Sprite, UIOpacity } from 'cc';
import { meteorLookOf } from '../../app/meteors/all-looks';
import { colourOfMeteor, tintOfMeteor } from '../../app/meteors/meteor-look';
import type { Palette } from '../../app/themes/theme';
import { lengthOf } from '../../core/field';
import type { Point } from '../../core/field';
import { pathX } from '../../core/meteor';
import type { Meteor } from '../../core/meteor';
import { tierWithPower } from '../../core/tiers';
import { TUNING } from '../../core/tuning';
import { afterglow, pulse } from '../common/motion';
import { boxOf, fade, placeInField, pointAlong, scaleTo, tint, toByte } from '../common/nodes';
import type { PictureSet } from '../themes/picture-set';

const { ccclass, property } = _decorator;

const FADE_IN_PX = 50;
const FLINCH_SECONDS = 0.25;

/** One meteor. The prefab is laid out at the size of its root, and scaled to each meteor's radius. */
@ccclass('MeteorView')
export class MeteorView extends Component {
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property(Node) private body: Node = null!;
  @property(Sprite) private trail: Sprite = null!;
  @property(Sprite) private rock: Sprite = null!;
  @property(Sprite) private cracks: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Shown while the charged shot would destroy it' }) private halo: Sprite = null!;
  @property(Sprite) private flash: Sprite = null!;
  @property(Node) private healthBar: Node = null!;
  @property(Sprite) private healthFill: Sprite = null!;

  meteor: Meteor = null!;
  private art: PictureSet = null!;
  private scale = 1;
  private shownHealth = 0;
  private hurtSeconds = -Infinity;

  follow(meteor: Meteor, palette: Palette, art: PictureSet): void {
    this.meteor = meteor;
    this.art = art;
    this.shownHealth = meteor.health;
    this.hurtSeconds = -Infinity;
    this.scale = (2 * meteor.radiusPx) / boxOf(this.node).width;
    const look = meteorLookOf(meteor.size);
    this.rock.spriteFrame = art.named(look.picture);
    this.trail.spriteFrame = art.named('trail');
    tint(this.rock, tintOfMeteor(look, palette, meteor.id));
    tint(this.trail, colourOfMeteor(look, palette, meteor.id));
    tint(this.healthFill, palette.tiers[tierWithPower(meteor.maxHealth, TUNING).name]);
    const drift = pathX(meteor, 1) - pathX(meteor, 0);
    const length = lengthOf(drift, 1);
    pointAlong(this.trail.node, { x: -drift / length, y: -1 / length });
    // Beside the rock, because a convoy leaves no room above or below.
    this.healthBar.setPosition(meteor.radiusPx + 16, 0);
    this.healthBar.setScale(1, this.scale, 1);
  }

  draw(seconds: number, { x, y }: Point, speedPxPerSecond: number, isDoomed: boolean): void {
    const { meteor } = this;
    // At launch, a picture that the scene does not hold can come a moment after its meteor.
    if (!this.rock.spriteFrame) this.rock.spriteFrame = this.art.bodyOf(meteor.size);
    placeInField(this.node, x, y);
    this.opacity.opacity = toByte(y / FADE_IN_PX);

    if (meteor.health < this.shownHealth) this.hurtSeconds = seconds;
    this.shownHealth = meteor.health;
    const flinch = afterglow(seconds - this.hurtSeconds, FLINCH_SECONDS);
    const healthShare = meteor.health / meteor.maxHealth;
    scaleTo(this.body, this.scale * (1 + 0.18 * flinch));
    this.rock.node.angle = meteor.id * 71 + ((meteor.id % 2 === 0 ? 1 : -1) * seconds * 1900) / meteor.radiusPx;
    this.trail.node.setScale(1, 0.7 + speedPxPerSecond / 450 + 0.08 * pulse(seconds + meteor.id / 3, 6), 1);
    fade(this.cracks, healthShare < 1 ? 1.3 - healthShare * 0.8 : 0);
    fade(this.halo, isDoomed ? 0.8 + 0.2 * pulse(seconds, 4) : 0);
    fade(this.flash, Math.max(flinch, isDoomed ? 0.5 : 0));
    this.healthFill.fillRange = healthShare;
  }
}
