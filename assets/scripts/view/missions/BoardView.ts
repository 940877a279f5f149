import { _decorator } from 'cc';
import type { SpriteFrame } from 'cc';
import { THEMES } from '../../app/themes/all-themes';
import { ScreenView } from '../navigation/ScreenView';

const { ccclass } = _decorator;

/** Draws a side mission's round in the field. A pause hides it, so that the clock cannot be cheated. */
@ccclass('BoardView')
export class BoardView extends ScreenView<'playfield'> {
  /** From a list that has `each` pictures for every theme, in the themes' order. A theme with none gets the first's. */
  protected themed(frames: readonly SpriteFrame[], place = 0, each = 1): SpriteFrame | null {
    return frames[THEMES.indexOf(this.theme) * each + place] ?? frames[place] ?? null;
  }
}
