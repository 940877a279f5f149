import { MODE_IDS } from '../../core/modes/all-modes';
import type { ModeId } from '../../core/modes/mode';
import { dayInChina, minuteNow } from '../daily/daily';
import { wasPlayedOn } from '../daily/streaks';
import type { Services } from '../play/services';
import { recordOf } from '../records/best-records';
import type { BestRecord } from '../records/best-records';
import { boardOf } from '../records/boards';
import type { RecordList } from '../records/record-list';

/** What the title shows of the player's choices, and its buttons that do more than open a screen. */
export class TitleMenu {
  constructor(
    private readonly services: Pick<Services, 'router' | 'loadout' | 'saveFile' | 'platform'>,
    private readonly recordList: RecordList,
  ) {}

  /** For the chosen mode and difficulty. */
  get record(): BestRecord {
    const { mode, difficulty } = this.services.loadout;
    return recordOf(this.services.saveFile.data.records, mode, difficulty);
  }

  get isDailyDue(): boolean {
    const { saveFile, platform } = this.services;
    return !wasPlayedOn(saveFile.data.streaks, dayInChina(minuteNow(platform)));
  }

  /** The one that the mode button leads to. */
  get nextMode(): ModeId {
    const { mode } = this.services.loadout;
    return MODE_IDS[(MODE_IDS.indexOf(mode) + 1) % MODE_IDS.length] ?? mode;
  }

  openRecords(): void {
    this.recordList.show('top', boardOf(this.services.loadout));
    this.services.router.open('records');
  }

  /** A theme that the player would not wait for at launch gets another try here. */
  openArmoury(): void {
    this.services.loadout.isThemePutOff = false;
    this.services.router.open('armoury');
  }

  /** Only from the title, so that an update never ends a run. */
  applyUpdate(): void {
    this.services.saveFile.retry();
    this.services.platform.updates?.apply();
  }
}
