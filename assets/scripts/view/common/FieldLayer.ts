import { _decorator } from 'cc';
import type { FieldEffect } from '../../app/play/field-effect';
import type { RunStepper } from '../../app/runs/run-stepper';
import type { RunEvent } from '../../core/events';
import type { Gun } from '../../core/shot/gun';
import type { Shot } from '../../core/shot/shot';
import { GameView } from './GameView';
import type { GamePart } from './GameView';
import { progress } from './motion';

const { ccclass } = _decorator;

const CLEAR_SECONDS = 0.6;

/** One part of the field's picture. FieldView finds every layer under it and calls these. */
@ccclass('FieldLayer')
export class FieldLayer<Needs extends GamePart = never> extends GameView<Needs | 'playfield' | 'router'> {
  /** The run was over when it came back into the field, so its sky has faded already. FieldView sets it. */
  isSpent = false;

  /** The time that the field is animated by. */
  protected get seconds(): number {
    return this.game.playfield.seconds;
  }

  /** The run to draw, if the field holds one. */
  protected get live(): RunStepper | null {
    return this.game.playfield.shownLive;
  }

  /** Whose charge and aim to draw. */
  protected get gun(): Gun | null {
    return this.game.playfield.shownGun;
  }

  /** Whether the run is the demo behind the title, which has no words, hints or charge bar. */
  protected get isDemo(): boolean {
    return this.game.playfield.isDemo;
  }

  /** Of the run's meteors and bosses. They fade under its result, so that the result is read against space. */
  protected get skyOpacity(): number {
    const { playfield, router } = this.game;
    if (this.isSpent) return 0;
    if (router.screen === 'result') return 1 - progress(router.seconds, CLEAR_SECONDS);
    return playfield.isInFront || !this.live?.run.isOver ? 1 : 0;
  }

  /** A run has begun or been left. */
  clear(): void {}

  answer(_event: RunEvent): void {}

  showEffect(_effect: FieldEffect): void {}

  /** `preview` is the shot being charged, if there is one. */
  draw(_preview: Shot | null): void {}
}
