import { _decorator, Button, Component } from 'cc';
import type { Router } from '../../app/navigation/router';
import type { ScreenId } from '../../app/navigation/screens';

const { ccclass, property, requireComponent } = _decorator;

/** Makes the Button on its node open a screen, or go back. It works anywhere in a screen's prefab. */
@ccclass('ScreenLink')
@requireComponent(Button)
export class ScreenLink extends Component {
  @property({ tooltip: 'An id in scripts/app/navigation/screens.ts. Leave it empty to go back.' }) private screen = '';

  get button(): Button {
    return this.getComponent(Button) as Button;
  }

  follow(router: Router): void {
    if (this.screen === '') router.back();
    else router.open(this.screen as ScreenId);
  }
}
