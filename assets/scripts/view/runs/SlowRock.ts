import { _decorator, Component, easing, Node, Sprite } from 'cc';
import { meteorLookOf } from '../../app/meteors/all-looks';
import type { SceneTarget } from '../../app/sharing/shot-scene';
import type { Palette } from '../../app/themes/theme';
import { isKill } from '../../core/shot/shot';
import { TUNING } from '../../core/tuning';
import type { PictureSet } from '../bundles/picture-set';
import { afterglow } from '../common/motion';
import { fade, scaleTo, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** What is left of a rock, so that the shot can still be read between showings. */
const GHOST_OPACITY = 0.65;
const SHARD_REACH_PX = 105;

/** One target of the best shot, bursting in slow motion. The prefab is laid out at the size of an L meteor. */
@ccclass('SlowRock')
export class SlowRock extends Component {
  @property(Sprite) private rock: Sprite = null!;
  @property(Node) private cracks: Node = null!;
  @property(Sprite) private flash: Sprite = null!;
  @property(Sprite) private ring: Sprite = null!;
  @property([Sprite]) private shards: Sprite[] = [];

  private turnRadians = 0;
  private isDestroyed = false;

  show({ strike, pictures, radius }: SceneTarget, hasDebris: boolean, palette: Palette, art: PictureSet): void {
    const look = meteorLookOf(strike.size);
    this.isDestroyed = isKill(strike);
    scaleTo(this.node, radius / TUNING.meteors.L.radiusPx);
    this.turnRadians = 2.4 * strike.targetId;
    this.rock.spriteFrame = art.firstOf(pictures);
    tint(this.ring, palette.killSpark);
    for (const shard of this.shards) {
      shard.node.active = hasDebris && this.isDestroyed;
      shard.spriteFrame = art.named('shard');
      tint(shard, look.colour(palette));
    }
  }

  /** `burst` is 0 until the beam arrives, and then runs to 1. */
  pose(burst: number, opacity: number): void {
    const [isHit, spread] = [burst > 0, easing.cubicOut(burst)];
    const glare = isHit ? afterglow(burst, 1) : 0;
    this.cracks.active = isHit && this.isDestroyed;
    scaleTo(this.rock.node, 1 + 0.22 * Math.sin(Math.PI * spread));
    fade(this.rock, opacity * (this.isDestroyed ? 1 - (1 - GHOST_OPACITY) * spread : 1));
    fade(this.flash, glare * glare);
    fade(this.ring, glare);
    scaleTo(this.ring.node, 0.5 + 0.5 * spread);
    this.shards.forEach((shard, place) => {
      const radians = this.turnRadians + (2 * Math.PI * place) / this.shards.length;
      const reachPx = SHARD_REACH_PX * (0.25 + 0.75 * spread) * (place % 2 === 0 ? 1 : 0.75);
      shard.node.setPosition(reachPx * Math.cos(radians), reachPx * Math.sin(radians));
      shard.node.angle = 60 * place + 200 * burst;
      fade(shard, isHit ? 2 * (1 - burst) : 0);
    });
  }
}
