import { DIFFICULTIES } from '../../core/difficulty';
import type { ModeId } from '../../core/modes/mode';
import type { Services } from '../play/services';
import { dayInChina, minuteNow } from '../rules/daily';
import { recordOf } from '../save/best-records';
import type { BestRecord } from '../save/best-records';
import { boardOf, BOARDS } from '../save/boards';
import type { Board } from '../save/boards';
import { streakDays, wasPlayedOn } from '../save/streaks';
import type { RecordList } from './record-list';

/** What the title and its menus show of the player's choices, and their buttons that do more than open a screen. */
export class TitleMenu {
  /** Each board's record when the title last came up. */
  private readonly seenScores = new Map<Board, number>();

  constructor(
    private readonly services: Pick<Services, 'router' | 'notices' | 'loadout' | 'saveFile' | 'platform' | 'playfield'>,
    private readonly recordList: RecordList,
  ) {}

  /** For the chosen mode and difficulty. */
  get record(): BestRecord {
    return this.recordIn(this.services.loadout.mode);
  }

  get isDailyDue(): boolean {
    const { saveFile, platform } = this.services;
    return !wasPlayedOn(saveFile.data.streaks, dayInChina(minuteNow(platform)));
  }

  get streakDays(): number {
    const { saveFile, platform } = this.services;
    return streakDays(saveFile.data.streaks, dayInChina(minuteNow(platform)));
  }

  /** Never while something is being played, so that an update ends no run. */
  get canUpdate(): boolean {
    const { platform, playfield } = this.services;
    return (platform.updates?.isReady ?? false) && !playfield.isUnderWay;
  }

  /** At the chosen difficulty. */
  recordIn(mode: ModeId): BestRecord {
    const { saveFile, loadout } = this.services;
    return recordOf(saveFile.data.records, mode, loadout.difficulty);
  }

  /** Says, once, that the record which the title shows has been beaten since it last came up. */
  takeNewRecord(): boolean {
    const chosen = boardOf(this.services.loadout);
    const isNew = this.record.score > (this.seenScores.get(chosen) ?? Infinity);
    const { records } = this.services.saveFile.data;
    for (const board of BOARDS)
      if (board !== 'daily') this.seenScores.set(board, recordOf(records, board.mode, board.difficulty).score);
    return isNew;
  }

  /** After the hardest comes the easiest. */
  takeNextDifficulty(): void {
    const { loadout } = this.services;
    const next = DIFFICULTIES[(DIFFICULTIES.indexOf(loadout.difficulty) + 1) % DIFFICULTIES.length];
    if (next) loadout.setDifficulty(next);
  }

  /** Closes the menus. From now on a run of the player's own is of this mode. */
  chooseMode(mode: ModeId): void {
    this.services.loadout.mode = mode;
    this.services.router.reset();
  }

  openRecords(): void {
    this.recordList.open(boardOf(this.services.loadout));
    this.services.router.open('records');
  }

  /** A theme that the player would not wait for at launch gets another try here. */
  openArmoury(): void {
    this.services.loadout.isThemePutOff = false;
    this.services.router.open('armoury');
  }

  applyUpdate(): void {
    this.services.saveFile.retry();
    this.services.platform.updates?.apply();
    this.services.notices.tellSoon('reopenToUpdate');
  }
}
