import { _decorator, BlockInputEvents, Button, Node } from 'cc';
import type { Layout } from '../../app/navigation/layout';
import { GameView } from '../common/GameView';
import type { GamePart, ViewContext } from '../common/GameView';
import { ScreenLink } from './ScreenLink';

const { ccclass } = _decorator;

/** The script on the root of a screen's prefab. Every screen has the router. */
@ccclass('ScreenView')
export class ScreenView<Needs extends GamePart = never> extends GameView<Needs | 'router'> {
  private shownAt = -1;

  /** How much it darkens the field behind it, from 0 to 1. */
  get dimming(): number {
    return 0;
  }

  /** Whether it shows the legal notices, above which the field must end. */
  get hasLegalStrip(): boolean {
    return false;
  }

  /** True once the router has gone on to another screen. */
  get hasLeft(): boolean {
    return this.shownAt !== this.game.router.shows;
  }

  attach(context: ViewContext): void {
    super.attach(context);
    // Only a screen that takes every touch anyway may listen to them all.
    if (this.getComponent(BlockInputEvents))
      this.node.on(Node.EventType.TOUCH_START, () => this.game.router.touchLock.admitTouch(), undefined, true);
    for (const link of this.getComponentsInChildren(ScreenLink))
      this.onClick(link.button, () => link.follow(this.game.router));
  }

  /** ScreenStack calls it each time that the screen comes up. */
  show(): void {
    this.shownAt = this.game.router.shows;
    this.open();
    this.animateIn();
  }

  /** Each frame while it is up. */
  draw(_layout: Layout): void {}

  /** As it starts to leave, if its row says that it fades out. It is not drawn again. */
  animateOut(): void {}

  /** Each time it comes up. */
  protected open(): void {}

  /** Each time it comes up, after `open`. */
  protected animateIn(): void {}

  /** An action returns false if the press should make no click, as when it did nothing. */
  protected onClick(button: Button, action: () => unknown): void {
    const { router } = this.game;
    // A click comes when the finger lifts, but what it meant was settled when it came down.
    let isMeant = true;
    button.node.on(Node.EventType.TOUCH_START, () => (isMeant = router.touchLock.admitTouch()));
    button.node.on(Button.EventType.CLICK, () => isMeant && this.guarded(() => router.press(this.shownAt, action)));
  }

  /** Each button acts with the value in its place. */
  protected onEach<T>(buttons: readonly Button[], values: readonly T[], act: (value: T) => unknown): void {
    values.forEach((value, place) => {
      const button = buttons[place];
      if (button) this.onClick(button, () => act(value));
    });
  }
}
