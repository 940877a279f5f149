import { _decorator, Component, Node, Sprite, UIOpacity } from 'cc';
import { meteorColour, rockTint } from '../../app/themes/theme';
import type { Palette } from '../../app/themes/theme';
import { lengthOf } from '../../core/field';
import { pathX } from '../../core/meteor';
import type { Meteor } from '../../core/meteor';
import type { MeteorSize } from '../../core/tuning-types';
import { afterglow, pulse } from '../common/motion';
import { boxOf, fade, placeInField, pointAlong, scaleTo, tint, toByte } from '../common/nodes';
import type { ThemeArt } from '../themes/ThemeArt';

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
  private scale = 1;
  private shownHealth = 0;
  private hurtSeconds = -Infinity;

  follow(meteor: Meteor, palette: Palette, art: ThemeArt): void {
    this.meteor = meteor;
    this.shownHealth = meteor.health;
    this.hurtSeconds = -Infinity;
    this.scale = (2 * meteor.radiusPx) / boxOf(this.node).width;
    this.rock.spriteFrame = art.bodyOf(meteor.size);
    this.trail.spriteFrame = art.trail;
    tint(this.rock, rockTint(palette, meteor.size, meteor.id));
    tint(this.trail, meteorColour(palette, meteor.size, meteor.id));
    tint(this.healthFill, palette.tiers[meteor.size as MeteorSize]);
    const drift = pathX(meteor, 1) - pathX(meteor, 0);
    const length = lengthOf(drift, 1);
    pointAlong(this.trail.node, { x: -drift / length, y: -1 / length });
    // Beside the rock, because a convoy leaves no room above or below.
    this.healthBar.setPosition(meteor.radiusPx + 16, 0);
    this.healthBar.setScale(1, this.scale, 1);
  }

  draw(seconds: number, lagPx: number, speedPxPerSecond: number, isDoomed: boolean): void {
    const { meteor } = this;
    const y = meteor.y - lagPx;
    placeInField(this.node, pathX(meteor, y), y);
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
