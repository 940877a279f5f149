import { _decorator, Prefab, Sprite } from 'cc';
import { Random } from '../../core/random';
import type { PictureSet } from '../bundles/picture-set';
import { GameView } from '../common/GameView';
import { pulse } from '../common/motion';
import { boxOf, fade, scaleTo, tint } from '../common/nodes';
import { spawn } from '../common/pool';

const { ccclass, property } = _decorator;

/** Far to near. Nearer stars are fewer, larger and faster. The farthest are in the sky's picture. */
const LAYERS = [
  { count: 9, scale: 0.6, opacity: 0.7, pxPerSecond: 7 },
  { count: 4, scale: 1.2, opacity: 0.9, pxPerSecond: 20 },
];

/** A star is moved and twinkled only each time that it has drifted this far, which no eye can tell from every frame. */
const NUDGE_PX = 0.45;

interface Star {
  readonly sprite: Sprite;
  /** Its place at time 0, as shares of the screen. */
  readonly across: number;
  readonly down: number;
  readonly opacity: number;
  readonly pxPerSecond: number;
  /** When it is next moved. */
  dueSeconds: number;
}

/** Layers of drifting stars over the whole of its node. */
@ccclass('Starfield')
export class Starfield extends GameView<'playfield'> {
  @property(Prefab) private starPrefab: Prefab = null!;

  private readonly stars: Star[] = [];
  private shown = { art: null as PictureSet | null, width: 0, height: 0 };

  protected bind(): void {
    const random = new Random(5);
    for (const { count, scale, opacity, pxPerSecond } of LAYERS) {
      for (let made = 0; made < count; made++) {
        const sprite = spawn(this.starPrefab, this.node, Sprite);
        sprite.node.active = true;
        scaleTo(sprite.node, scale * random.between(0.8, 1.2));
        this.stars.push({
          sprite,
          across: (made + random.fraction()) / count,
          down: random.fraction(),
          opacity,
          pxPerSecond,
          dueSeconds: 0,
        });
      }
    }
  }

  draw(): void {
    const { stars, shown, art, palette } = this;
    const { width, height } = boxOf(this.node);
    if (art !== shown.art || width !== shown.width || height !== shown.height) {
      this.shown = { art, width, height };
      for (const star of stars) {
        star.sprite.spriteFrame = art.named('star');
        tint(star.sprite, palette.star);
        star.dueSeconds = 0;
      }
    }
    const fieldSeconds = this.game.playfield.seconds;
    for (let place = 0, star = stars[0]; star; star = stars[++place])
      if (fieldSeconds >= star.dueSeconds) this.nudge(star, fieldSeconds);
  }

  private nudge(star: Star, fieldSeconds: number): void {
    const { sprite, across, down, opacity, pxPerSecond } = star;
    const { width, height } = this.shown;
    // Each keeps a beat of its own, so that they do not all move in one frame.
    const beatSeconds = NUDGE_PX / pxPerSecond;
    const seconds = (Math.floor(fieldSeconds / beatSeconds + down) - down) * beatSeconds;
    star.dueSeconds = seconds + beatSeconds;
    const fallen = (down + (seconds * pxPerSecond) / height) % 1;
    sprite.node.setPosition((across - 0.5) * width, (0.5 - fallen) * (height + 30));
    fade(sprite, opacity * (0.65 + 0.35 * pulse(seconds + down * 40, 0.2 + 0.3 * across)));
  }
}
