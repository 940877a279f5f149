import { _decorator, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import { ScreenView } from '../navigation/ScreenView';
import { missionFrame } from './mission-frame';

const { ccclass } = _decorator;

/** Draws a side mission's round in the field. A pause hides it, so that the clock cannot be cheated. */
@ccclass('BoardView')
export class BoardView extends ScreenView<'playfield'> {
  protected themed(mission: string, part: string): SpriteFrame | null {
    return missionFrame(this.bundles, this.theme, mission, part);
  }

  /** Gives each sprite on the board the chosen theme's version of its picture. */
  protected applyTheme(mission: string): void {
    for (const sprite of this.getComponentsInChildren(Sprite)) {
      const part = sprite.spriteFrame?.name.replace(/^[^-]*-/, '') ?? '';
      sprite.spriteFrame = this.themed(mission, part) ?? sprite.spriteFrame;
    }
  }
}
