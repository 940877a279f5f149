import { _decorator, instantiate, Prefab } from 'cc';
import type { UITransform } from 'cc';
import { Random } from '../../core/random';
import type { PictureSet } from '../bundles/picture-set';
import type { Brush } from '../common/brush';
import { GameView } from '../common/GameView';
import { pulse } from '../common/motion';
import { boxOf } from '../common/nodes';
import { Piece } from '../common/piece';

const { ccclass, property } = _decorator;

/** Far to near. Nearer stars are fewer, larger and faster. The farthest are in the sky's picture. */
const LAYERS = [
  { count: 9, scale: 0.6, opacity: 0.7, pxPerSecond: 7 },
  { count: 4, scale: 1.2, opacity: 0.9, pxPerSecond: 20 },
];

interface Star {
  /** Its place at time 0, as shares of the screen. */
  readonly across: number;
  readonly down: number;
  readonly scale: number;
  readonly opacity: number;
  readonly pxPerSecond: number;
}

/** Layers of drifting stars over the whole of its node. */
@ccclass('Starfield')
export class Starfield extends GameView<'playfield'> {
  @property(Prefab) private starPrefab: Prefab = null!;

  private readonly stars: Star[] = [];
  private piece: Piece = null!;
  private brush: Brush = null!;
  private box: UITransform = null!;
  private shownArt: PictureSet | null = null;

  protected bind(): void {
    this.piece = new Piece(instantiate(this.starPrefab));
    this.brush = this.brushOn(this.node);
    this.box = boxOf(this.node);
    const random = new Random(5);
    for (const { count, scale, opacity, pxPerSecond } of LAYERS) {
      for (let made = 0; made < count; made++) {
        const own = scale * random.between(0.8, 1.2);
        const [across, down] = [(made + random.fraction()) / count, random.fraction()];
        this.stars.push({ across, down, scale: own, opacity, pxPerSecond });
      }
    }
  }

  draw(): void {
    const { stars, piece, brush, art } = this;
    const { width, height } = this.box;
    const { seconds } = this.game.playfield;
    if (art !== this.shownArt) {
      piece.dress((this.shownArt = art));
      piece.paint(this.palette.star);
    }
    for (let place = 0, star = stars[0]; star; star = stars[++place]) {
      const { across, down } = star;
      piece.x = (across - 0.5) * width;
      piece.y = (0.5 - ((down + (seconds * star.pxPerSecond) / height) % 1)) * (height + 30);
      piece.scaleTo(star.scale);
      brush.draw(piece, star.opacity * (0.65 + 0.35 * pulse(seconds + down * 40, 0.2 + 0.3 * across)));
    }
  }
}
