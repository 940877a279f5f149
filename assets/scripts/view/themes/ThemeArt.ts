import { _decorator, Component, Sprite, SpriteFrame } from 'cc';
import type { Node } from 'cc';
import type { Target } from '../../core/meteor';
import { METEOR_SIZES } from '../../core/tuning-types';
import type { MeteorSize } from '../../core/tuning-types';
import { WEAPONS } from '../../core/weapons/all-weapons';
import type { Weapon } from '../../core/weapons/weapon';

const { ccclass, property } = _decorator;

/** One theme's pictures. */
@ccclass('ThemeArt')
export class ThemeArt extends Component {
  @property({ tooltip: 'Its name in scripts/app/themes' }) theme = '';
  @property(SpriteFrame) sky: SpriteFrame = null!;
  @property(SpriteFrame) star: SpriteFrame = null!;
  @property(SpriteFrame) ground: SpriteFrame = null!;
  @property({ tooltip: "How far the ground's picture reaches above the turret's row" }) groundRisePx = 100;
  @property groundHeightPx = 420;
  @property(SpriteFrame) dome: SpriteFrame = null!;
  @property(SpriteFrame) trail: SpriteFrame = null!;
  @property(SpriteFrame) spark: SpriteFrame = null!;
  @property(SpriteFrame) shard: SpriteFrame = null!;
  @property(SpriteFrame) beamCore: SpriteFrame = null!;
  @property(SpriteFrame) beamGlow: SpriteFrame = null!;
  @property(SpriteFrame) shield: SpriteFrame = null!;
  @property({ type: SpriteFrame, tooltip: 'Grey, to be tinted' }) plainRock: SpriteFrame = null!;
  @property(SpriteFrame) private boss: SpriteFrame = null!;
  @property({ type: [SpriteFrame], tooltip: 'S, M and L' }) private rocks: SpriteFrame[] = [];
  @property({ type: [SpriteFrame], tooltip: 'One for each weapon, in their order' })
  private barrels: SpriteFrame[] = [];
  @property({ type: [SpriteFrame], tooltip: 'One for each weapon, in their order' }) private signs: SpriteFrame[] = [];
  @property({ type: [SpriteFrame], tooltip: 'One for each weapon, in their order' }) private chains: SpriteFrame[] = [];
  @property({ type: [SpriteFrame], tooltip: "Each takes the place of the field's picture of the same name" })
  private others: SpriteFrame[] = [];

  /** Gives the sprites under a node this theme's own pictures, so that the whole field is drawn from one atlas. */
  applyTo(root: Node): void {
    for (const sprite of root.getComponentsInChildren(Sprite))
      sprite.spriteFrame = this.others.find(({ name }) => name === sprite.spriteFrame?.name) ?? sprite.spriteFrame;
  }

  bodyOf(size: Target['size']): SpriteFrame | null {
    return size === 'boss' ? this.boss : (this.rocks[METEOR_SIZES.indexOf(size as MeteorSize)] ?? null);
  }

  barrelOf(weapon: Weapon): SpriteFrame | null {
    return ownOrFirst(this.barrels, weapon);
  }

  guideOf(weapon: Weapon): SpriteFrame | null {
    return ownOrFirst(this.chains, weapon);
  }

  signOf(weapon: Weapon): SpriteFrame | null {
    return ownOrFirst(this.signs, weapon);
  }
}

/** A weapon can be played before it has pictures. */
function ownOrFirst(frames: readonly SpriteFrame[], weapon: Weapon): SpriteFrame | null {
  return frames[WEAPONS.findIndex(({ name }) => name === weapon.name)] ?? frames[0] ?? null;
}
