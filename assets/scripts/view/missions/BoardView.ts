import { _decorator } from 'cc';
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
}
