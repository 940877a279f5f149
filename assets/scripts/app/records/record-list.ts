import { MINUTES_PER_DAY } from '../daily/daily';
import type { Translate } from '../text/texts';
import { BOARDS, recentRuns, topRuns } from './boards';
import type { Board } from './boards';
import type { History } from './history';
import type { KeptRun } from './kept-run';

export type RecordTab = 'top' | 'recent' | 'lifetime';

export const RECORD_TABS: readonly RecordTab[] = ['top', 'recent', 'lifetime'];

export interface RecordRow {
  readonly run: KeptRun;
  /** From 1, on a board. */
  readonly rank: number | null;
  readonly hasReplay: boolean;
}

/** What the list is made from. */
export interface RecordSource {
  readonly saveFile: { readonly data: History };
  readonly replays: { browse(): (run: KeptRun) => string | undefined };
}

/** Which list the records screen has open. */
export class RecordList {
  tab: RecordTab = 'top';
  board: Board = 'daily';
  /** The open list. Each change makes a new array, by which a view knows to redraw. */
  rows: readonly RecordRow[] = [];

  constructor(private readonly source: RecordSource) {}

  show(tab: RecordTab, board = this.board): void {
    const { runs } = this.source.saveFile.data;
    const find = this.source.replays.browse();
    const listed = tab === 'top' ? topRuns(runs, board) : tab === 'recent' ? recentRuns(runs) : [];
    this.rows = listed.map((run, place) => ({
      run,
      rank: tab === 'top' ? place + 1 : null,
      hasReplay: find(run) !== undefined,
    }));
    [this.tab, this.board] = [tab, board];
  }

  turnBoard(by: 1 | -1): void {
    this.show('top', BOARDS[(BOARDS.indexOf(this.board) + by + BOARDS.length) % BOARDS.length]);
  }
}

/** Such as "3 h ago". No date, since a time zone would need `Intl`. */
export function ageLine(minutes: number, text: Translate): string {
  if (minutes < 1) return text('justNow');
  if (minutes < 60) return text('minutesAgo', { count: minutes });
  return minutes < MINUTES_PER_DAY
    ? text('hoursAgo', { count: minutes / 60 })
    : text('daysAgo', { count: minutes / MINUTES_PER_DAY });
}
