import { _decorator } from 'cc';
import type { SpriteFrame } from 'cc';
import { SPACE_FLEET } from '../../app/themes/space-fleet';
import { ScreenView } from '../navigation/ScreenView';

const { ccclass } = _decorator;

/** Draws a side mission's round in the field. A pause hides it, so that the clock cannot be cheated. */
@ccclass('BoardView')
export class BoardView extends ScreenView<'playfield'> {
  /** The picture THEME-PART in a mission's bundle. A theme that has none gets the first theme's. */
  protected themed(bundle: string, part: string): SpriteFrame | null {
    const pictures = this.bundles.picturesIn(bundle);
    return pictures?.get(`${this.theme.name}-${part}`) ?? pictures?.get(`${SPACE_FLEET.name}-${part}`) ?? null;
  }
}
