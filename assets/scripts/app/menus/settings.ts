import type { Shortcut } from '../../platform/contracts';
import type { Notices } from '../navigation/notices';
import type { Feedback } from '../play/feedback';
import type { Switches, SwitchName } from '../save/save-data';
import type { SaveFile } from '../save/save-file';

const SHORTCUT_NOTICES = { added: 'shortcutAdded', cancelled: undefined, failed: 'shortcutFailed' } as const;

/** The player's switches, and the shortcut on their home screen. */
export class Settings {
  constructor(
    private readonly saveFile: SaveFile,
    private readonly feedback: Feedback,
    private readonly notices: Notices,
    private readonly shortcut?: Shortcut,
  ) {}

  get switches(): Switches {
    return this.saveFile.data.switches;
  }

  get canAddShortcut(): boolean {
    return this.shortcut?.isAdded === false;
  }

  addShortcut(): void {
    this.shortcut?.add((outcome) => this.notices.tell(SHORTCUT_NOTICES[outcome]));
  }

  toggle(name: SwitchName): void {
    const isOn = !this.switches[name];
    this.saveFile.update((save) => ({ ...save, switches: { ...save.switches, [name]: isOn } }));
    // After the change, so that switching it on gives a sample. The button's click does the same for the sound.
    if (name === 'haptics') this.feedback.haptic('kill');
  }
}
