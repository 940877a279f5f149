import { _decorator, Button } from 'cc';
import type { Game } from '../../app/game';
import type { ScreenName } from '../../app/navigation/router';
import { MenuScreen } from '../common/MenuScreen';
import { SwitchRow } from './SwitchRow';

const { ccclass, property } = _decorator;

const SWITCH_NAMES = ['sound', 'haptics', 'shake'] as const;

@ccclass('SettingsScreen')
export class SettingsScreen extends MenuScreen {
  @property(SwitchRow) private sound: SwitchRow = null!;
  @property(SwitchRow) private haptics: SwitchRow = null!;
  @property(SwitchRow) private shake: SwitchRow = null!;
  @property(Button) private doneButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown in debug builds only' }) private deviceButton: Button = null!;

  get screen(): ScreenName {
    return 'settings';
  }

  protected bind(game: Game): void {
    for (const name of SWITCH_NAMES) this.onClick(this[name].button, () => game.menus.toggle(name));
    this.deviceButton.node.active = game.deviceCheck !== null;
    this.onClick(this.deviceButton, () => game.openDeviceCheck());
    this.onClick(this.doneButton, () => game.closeSettings());
  }

  draw(): void {
    for (const name of SWITCH_NAMES) this[name].draw(this.game.save.switches[name]);
  }
}
