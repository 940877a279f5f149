// How far and how long a ScrollView's content goes on after a finger lets go. The numbers are the engine's.
import { Vec2 } from '../math/vec2';
import type { XY } from '../math/vec2';

const MOVES_REMEMBERED = 5;
/** A finger whose last moves took longer than this has stopped. */
const LONGEST_SECONDS = 0.5;

export interface Glide {
  readonly way: Vec2;
  readonly seconds: number;
}

export class Fling {
  private moves: { readonly way: XY; readonly seconds: number }[] = [];
  private lastMs = Date.now();

  note(way: XY): void {
    this.moves = this.moves.concat({ way, seconds: (Date.now() - this.lastMs) / 1000 }).slice(-MOVES_REMEMBERED);
    this.lastMs = Date.now();
  }

  /** `excess` is how much larger the content is than the view. */
  glide(brake: number, excess: XY): Glide | null {
    const seconds = this.moves.reduce((sum, move) => sum + move.seconds, 0);
    const moved = this.moves.reduce((sum, move) => sum.add(move.way), new Vec2());
    if (seconds <= 0 || seconds >= LONGEST_SECONDS || brake >= 1 || moved.length() === 0) return null;

    const velocity = moved.multiplyScalar((1 - brake) / seconds);
    const thrown = velocity.clone().multiplyScalar(0.7);
    // Long content is thrown further.
    const reach = (length: number): number =>
      (length * Math.pow(1 - brake, 2)) / (brake > 0 ? 1 + 1.4e-5 * length + 8e-9 * length * length : 1);
    const { x, y } = thrown.clone().normalize();
    const extra = new Vec2(x * reach(excess.x), y * reach(excess.y));
    const ratio = extra.length() / thrown.length();
    const isCapped = brake > 0 && ratio > 7;
    if (isCapped) Vec2.multiplyScalar(extra, thrown, Math.sqrt(ratio));
    const stretch = brake === 0 ? Math.max(1, ratio) : (isCapped ? Math.sqrt(ratio) : ratio) > 3 ? 3 : 1;
    return { way: extra.add(thrown), seconds: stretch * Math.pow(velocity.length() / 5, 0.25) };
  }
}
