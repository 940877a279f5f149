import { _decorator, Button } from 'cc';
import { MenuScreen } from '../navigation/MenuScreen';
import { SwitchRow } from './SwitchRow';

const { ccclass, property } = _decorator;

const SWITCH_NAMES = ['sound', 'haptics', 'shake'] as const;

@ccclass('SettingsScreen')
export class SettingsScreen extends MenuScreen<'backups' | 'deviceCheck' | 'settings' | 'titleMenu'> {
  @property(SwitchRow) private sound: SwitchRow = null!;
  @property(SwitchRow) private haptics: SwitchRow = null!;
  @property(SwitchRow) private shake: SwitchRow = null!;
  @property(Button) private backupButton: Button = null!;
  @property(Button) private doneButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown where the host can add one' }) private shortcutButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown when an update is ready' }) private updateButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown in debug builds only' }) private deviceButton: Button = null!;

  protected bind(): void {
    const { game } = this;
    for (const name of SWITCH_NAMES) this.onClick(this[name].button, () => game.settings.toggle(name));
    this.deviceButton.node.active = game.deviceCheck !== null;
    this.onClick(this.deviceButton, () => game.router.open('device'));
    this.onClick(this.backupButton, () => game.backups.open());
    this.onClick(this.shortcutButton, () => game.settings.addShortcut());
    this.onClick(this.updateButton, () => game.titleMenu.applyUpdate());
    this.onClick(this.doneButton, () => game.router.back());
  }

  draw(): void {
    this.shortcutButton.node.active = this.game.settings.canAddShortcut;
    this.updateButton.node.active = this.game.titleMenu.canUpdate;
    for (const name of SWITCH_NAMES) this[name].draw(this.game.settings.switches[name]);
  }
}
