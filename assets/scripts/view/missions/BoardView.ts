import { _decorator } from 'cc';
import type { SpriteFrame } from 'cc';
import type { ScreenName } from '../../app/navigation/router';
import { THEMES } from '../../app/themes/all-themes';
import { ScreenView } from '../common/ScreenView';

const { ccclass } = _decorator;

/** Draws a side mission's round in the field. A pause hides it, so that the clock cannot be cheated. */
@ccclass('BoardView')
export class BoardView extends ScreenView {
  get screen(): ScreenName {
    return 'play';
  }

  get isInField(): boolean {
    return true;
  }

  /** From a list that has `each` pictures for every theme, in the themes' order. A theme with none gets the first's. */
  protected themed(frames: readonly SpriteFrame[], place = 0, each = 1): SpriteFrame | null {
    return frames[THEMES.indexOf(this.game.loadout.theme) * each + place] ?? frames[place] ?? null;
  }
}
