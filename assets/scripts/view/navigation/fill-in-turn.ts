import type { Sprite } from 'cc';
import { clamp } from '../../core/field';

/** Shows a share from 0 to 1 on filled sprites, one after another. */
export function fillInTurn(sprites: readonly Sprite[], share: number): void {
  sprites.forEach((sprite, place) => (sprite.fillRange = clamp(share * sprites.length - place, 0, 1)));
}
