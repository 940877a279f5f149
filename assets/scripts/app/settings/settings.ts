import type { Difficulty } from '../../core/difficulty';
import type { ModeId } from '../../core/modes/mode';
import type { Weapon } from '../../core/weapons/weapon';
import type { Platform } from '../../platform/contracts';
import type { Loadout } from '../armoury/loadout';
import type { Feedback } from '../feedback/feedback';
import { CLICK } from '../feedback/sounds';
import type { Router } from '../navigation/router';
import type { SwitchName } from '../save/save-data';
import type { SaveFile } from '../save/save-file';
import type { Theme } from '../themes/theme';

/** The buttons that choose and set things. None of them starts or ends a run. */
export class Menus {
  constructor(
    private readonly router: Router,
    private readonly platform: Platform,
    private readonly saveFile: SaveFile,
    private readonly loadout: Loadout,
    private readonly feedback: Feedback,
  ) {}

  chooseDifficulty(difficulty: Difficulty): void {
    if (this.router.clicked('title')) this.loadout.setDifficulty(difficulty);
  }

  chooseMode(mode: ModeId): void {
    if (this.router.clicked('title')) this.loadout.mode = mode;
  }

  openArmoury(): void {
    if (!this.router.clicked('title')) return;
    this.loadout.isThemePutOff = false;
    this.router.show('armoury');
  }

  equip(weapon: Weapon): void {
    if (this.router.clicked('armoury', 'result')) this.loadout.equip(weapon);
  }

  chooseTheme(theme: Theme): void {
    if (this.router.clicked('armoury')) this.loadout.setTheme(theme);
  }

  openSettings(): void {
    if (this.router.clicked('title', 'pause', 'device')) this.router.show('settings');
  }

  toggle(name: SwitchName): void {
    if (this.router.screen !== 'settings') return;
    const isOn = !this.saveFile.data.switches[name];
    this.saveFile.update((save) => ({ ...save, switches: { ...save.switches, [name]: isOn } }));
    // After the change, so that switching a thing on gives a sample of it.
    this.feedback.sound(CLICK);
    if (name === 'haptics') this.feedback.haptic('kill');
  }

  openSidebarGuide(): void {
    if (this.router.clicked('title')) this.router.show('sidebar');
  }

  visitSidebar(): void {
    if (!this.router.clicked('sidebar')) return;
    this.router.show('title');
    this.platform.sidebar?.open(() => this.router.tell('sidebarFailed'));
  }

  /** Only from the title, so that an update never ends a run. */
  applyUpdate(): void {
    if (!this.router.clicked('title')) return;
    this.saveFile.retry();
    this.platform.updates?.apply();
  }
}
