import { _decorator } from 'cc';
import type { Flourish } from '../../app/flourish';
import type { RunEvent } from '../../core/events';
import type { Shot } from '../../core/shot';
import { GameView } from '../GameView';

const { ccclass } = _decorator;

/** One part of the field's picture. FieldView finds every layer under it and calls these. */
@ccclass('FieldLayer')
export class FieldLayer extends GameView {
  /** A run has begun or been left. */
  clear(): void {}

  answer(_event: RunEvent): void {}

  flourish(_flourish: Flourish): void {}

  /** `preview` is the shot being charged, if there is one. */
  draw(_preview: Shot | null): void {}
}
