import { _decorator, Button, Label, Node, Prefab, ScrollView } from 'cc';
import { minuteNow } from '../../app/daily/daily';
import { RECORD_TABS } from '../../app/records/record-list';
import type { RecordRow } from '../../app/records/record-list';
import { replayed } from '../../app/replays/kept-replays';
import { modeAndDifficulty } from '../../app/runs/run-wording';
import { Chooser } from '../common/Chooser';
import { contentOf } from '../common/nodes';
import { Rows } from '../common/rows';
import { MenuScreen } from '../navigation/MenuScreen';
import { LifetimePanel } from './LifetimePanel';
import { RunRow } from './RunRow';

const { ccclass, property } = _decorator;

/** Previous and next. */
const TURNS = [-1, 1] as const;

/** The top tens, the recent runs and the lifetime figures. */
@ccclass('RecordsScreen')
export class RecordsScreen extends MenuScreen<'platform' | 'recordList' | 'replayViewer' | 'replays' | 'saveFile'> {
  @property({ type: Chooser, tooltip: 'Top ten, recent and lifetime' }) private tabs: Chooser = null!;
  @property(Label) private listName: Label = null!;
  @property({ type: [Button], tooltip: 'Previous and next' }) private boardButtons: Button[] = [];
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(ScrollView) private list: ScrollView = null!;
  @property(Node) private emptyNote: Node = null!;
  @property(LifetimePanel) private lifetime: LifetimePanel = null!;
  @property(Button) private doneButton: Button = null!;

  private rowViews: Rows<RunRow> = null!;
  private shownRows: readonly RecordRow[] | null = null;

  protected bind(): void {
    const { game } = this;
    const { recordList, replayViewer, replays } = game;
    this.onEach(this.tabs.buttons, RECORD_TABS, (tab) => recordList.show(tab));
    this.onEach(this.boardButtons, TURNS, (by) => recordList.turnBoard(by));
    this.onClick(this.doneButton, () => game.router.back());
    this.rowViews = new Rows(this.rowPrefab, contentOf(this.list), RunRow, 'Row', (view) =>
      this.onClick(view.button, () => view.run && replayViewer.open(replayed(view.run, replays))),
    );
  }

  draw(): void {
    const { game } = this;
    const { tab, board, rows } = game.recordList;
    if (rows === this.shownRows) return;
    this.shownRows = rows;

    const { text, palette } = this;
    this.tabs.show(RECORD_TABS.indexOf(tab), palette);
    for (const { node } of this.boardButtons) node.active = tab === 'top';
    this.listName.node.active = tab === 'top' || rows.length > 0;
    this.listName.string =
      tab !== 'top' ? text('recentHint') : board === 'daily' ? text('daily') : modeAndDifficulty(board, text);
    this.list.node.active = rows.length > 0;
    this.rowViews.show(rows, (view, row) => view.show(row, minuteNow(game.platform), this));
    this.list.stopAutoScroll();
    this.list.scrollToTop();
    this.emptyNote.active = tab !== 'lifetime' && rows.length === 0;
    this.lifetime.node.active = tab === 'lifetime';
    if (tab === 'lifetime') this.lifetime.show(game.saveFile.data, this);
  }
}
