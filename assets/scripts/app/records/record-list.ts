import type { Loadout } from '../armoury/loadout';
import { isFault } from '../codes/code';
import type { CodeFault } from '../codes/code';
import { MINUTES_PER_DAY } from '../daily/daily';
import type { Router } from '../navigation/router';
import type { Attempt, RunStore } from '../play/run-store';
import { readReplay } from '../replays/replay-format';
import { RunLog } from '../runs/run-log';
import type { SaveFile } from '../save/save-file';
import type { Translate } from '../text/texts';
import { NO_RECORD } from './best-records';
import { BOARDS, recentRuns, topRuns } from './boards';
import type { Board } from './boards';
import type { KeptRun } from './kept-run';

export type RecordTab = 'top' | 'recent' | 'lifetime';

export const RECORD_TABS: readonly RecordTab[] = ['top', 'recent', 'lifetime'];

export interface RecordRow {
  readonly run: KeptRun;
  /** From 1, on a board. */
  readonly rank: number | null;
  readonly hasReplay: boolean;
}

/** The records screen: which list is open, and the replays behind its rows. */
export class RecordList {
  tab: RecordTab = 'top';
  board: Board = 'daily';
  /** The open list. Each change makes a new array, by which a view knows to redraw. */
  rows: readonly RecordRow[] = [];

  constructor(
    private readonly router: Router,
    private readonly saveFile: SaveFile,
    private readonly loadout: Loadout,
    private readonly runStore: RunStore,
  ) {}

  private get chosenBoard(): Board {
    const [{ mode }, { difficulty }] = [this.loadout, this.saveFile.data];
    return (
      BOARDS.find((board) => board !== 'daily' && board.mode === mode && board.difficulty === difficulty) ?? 'daily'
    );
  }

  open(): void {
    if (!this.router.clicked('title')) return;
    this.router.show('records');
    this.list('top', this.chosenBoard);
  }

  chooseTab(tab: RecordTab): void {
    if (this.router.clicked('records')) this.list(tab, this.board);
  }

  turnBoard(by: 1 | -1): void {
    const place = (BOARDS.indexOf(this.board) + by + BOARDS.length) % BOARDS.length;
    if (this.router.clicked('records')) this.list('top', BOARDS[place] ?? this.board);
  }

  /** A kept run, played again to its end. Null if its replay has made room for others. */
  replayed(run: KeptRun): Attempt | CodeFault | null {
    const code = this.runStore.shelf.browse()(run);
    const replay = code === undefined ? null : readReplay(code);
    if (replay === null || isFault(replay)) return replay;
    const log = RunLog.of(replay);
    if (!log) return 'damaged';
    const { id, minute, kind } = run;
    // With its own score as the record before it, its card claims no new one.
    const recordBefore = { ...NO_RECORD, score: run.score };
    return { log, start: { ...replay.setup, id, minute, kind, rival: null, pointsBefore: 0, recordBefore } };
  }

  /** What the player would show a friend: their best on the chosen board, or else their latest that scored. */
  showpiece(): Attempt | null {
    const { runs } = this.saveFile.data;
    const find = this.runStore.shelf.browse();
    const run = topRuns(runs, this.chosenBoard)
      .concat(recentRuns(runs))
      .find((kept) => kept.score > 0 && find(kept) !== undefined);
    const attempt = run ? this.replayed(run) : null;
    return isFault(attempt) ? null : attempt;
  }

  /** Such as "3 h ago". No date, since a time zone would need `Intl`. */
  ageOf({ minute }: KeptRun, text: Translate): string {
    const minutes = this.runStore.minute - minute;
    if (minutes < 1) return text('justNow');
    if (minutes < 60) return text('minutesAgo', { count: minutes });
    return minutes < MINUTES_PER_DAY
      ? text('hoursAgo', { count: minutes / 60 })
      : text('daysAgo', { count: minutes / MINUTES_PER_DAY });
  }

  private list(tab: RecordTab, board: Board): void {
    const { runs } = this.saveFile.data;
    const find = this.runStore.shelf.browse();
    const listed = tab === 'top' ? topRuns(runs, board) : tab === 'recent' ? recentRuns(runs) : [];
    this.rows = listed.map((run, place) => ({
      run,
      rank: tab === 'top' ? place + 1 : null,
      hasReplay: find(run) !== undefined,
    }));
    [this.tab, this.board] = [tab, board];
  }
}
