import type { Feedback } from '../feedback/feedback';
import type { Switches, SwitchName } from '../save/save-data';
import type { SaveFile } from '../save/save-file';

/** The player's switches. */
export class Settings {
  constructor(
    private readonly saveFile: SaveFile,
    private readonly feedback: Feedback,
  ) {}

  get switches(): Switches {
    return this.saveFile.data.switches;
  }

  toggle(name: SwitchName): void {
    const isOn = !this.switches[name];
    this.saveFile.update((save) => ({ ...save, switches: { ...save.switches, [name]: isOn } }));
    // After the change, so that switching it on gives a sample. The button's click does the same for the sound.
    if (name === 'haptics') this.feedback.haptic('kill');
  }
}
