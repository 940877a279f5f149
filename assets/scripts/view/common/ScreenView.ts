import { _decorator, Button } from 'cc';
import type { Game } from '../../app/game';
import type { Layout } from '../../app/layout/layout';
import type { ScreenName } from '../../app/navigation/router';
import { GameView } from './GameView';

const { ccclass } = _decorator;

/** The script on the root of a screen's prefab. */
@ccclass('ScreenView')
export class ScreenView extends GameView {
  /** The screen that cannot be shown without it. Null if it only adds to others. */
  get screen(): ScreenName | null {
    return null;
  }

  /** It lies in the field, under the turret and the effects, and is placed in field pixels. */
  get isInField(): boolean {
    return false;
  }

  /** It is asked of the prefab itself, before any instance is made, so it must not use `this.game`. */
  isShownOn(screen: ScreenName, _game: Game): boolean {
    return screen === this.screen;
  }

  /** How much it darkens the field behind it, from 0 to 1. */
  get dimming(): number {
    return 0;
  }

  /** Each time it comes up. */
  open(): void {}

  /** Each time it comes up, after `open`. */
  animateIn(): void {}

  /** Each frame while it is up. */
  draw(_layout: Layout): void {}

  protected onClick(button: Button, action: () => void): void {
    button.node.on(Button.EventType.CLICK, () => this.game.guard(action));
  }

  /** Each button acts with the value in its place. */
  protected onEach<T>(buttons: readonly Button[], values: readonly T[], act: (value: T) => void): void {
    values.forEach((value, place) => {
      const button = buttons[place];
      if (button) this.onClick(button, () => act(value));
    });
  }
}
