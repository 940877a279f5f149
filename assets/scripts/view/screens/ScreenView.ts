import { _decorator, Button } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Layout } from '../../app/layout';
import { GameView } from '../GameView';

const { ccclass } = _decorator;

/** The script on the root of a screen's prefab. */
@ccclass('ScreenView')
export class ScreenView extends GameView {
  /** The screen that it is shown on. */
  get screen(): ScreenName {
    return 'play';
  }

  isShownOn(screen: ScreenName): boolean {
    return screen === this.screen;
  }

  /** How much it darkens the field behind it, from 0 to 1. */
  get dimming(): number {
    return 0;
  }

  /** Each time it comes up. */
  open(): void {}

  /** Each frame while it is up. */
  draw(_layout: Layout): void {}

  protected onClick(button: Button, action: () => void): void {
    button.node.on(Button.EventType.CLICK, () => this.game.guard(action));
  }
}
