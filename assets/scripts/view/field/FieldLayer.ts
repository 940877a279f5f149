import { _decorator } from 'cc';
import type { FieldEffect } from '../../app/effects/field-effect';
import type { RunEvent } from '../../core/events';
import type { Shot } from '../../core/shot';
import { GameView } from '../common/GameView';
import type { GamePart } from '../common/GameView';

const { ccclass } = _decorator;

/** One part of the field's picture. FieldView finds every layer under it and calls these. */
@ccclass('FieldLayer')
export class FieldLayer<Needs extends GamePart = never> extends GameView<Needs | 'playfield'> {
  /** The time that the field is animated by. */
  protected get seconds(): number {
    return this.game.playfield.seconds;
  }

  /** A run has begun or been left. */
  clear(): void {}

  answer(_event: RunEvent): void {}

  showEffect(_effect: FieldEffect): void {}

  /** `preview` is the shot being charged, if there is one. */
  draw(_preview: Shot | null): void {}
}
