import { _decorator, Button, Label, Node, Prefab } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { RECORD_TABS, ROWS_PER_PAGE } from '../../app/records/record-book';
import type { RecordRow } from '../../app/records/record-book';
import { spawnGrid } from '../pool';
import { Chooser } from './Chooser';
import { LifetimePanel } from './LifetimePanel';
import { MenuScreen, TURNS } from './MenuScreen';
import { RunRow } from './RunRow';

const { ccclass, property } = _decorator;

/** The top tens, the recent runs and the lifetime figures. */
@ccclass('RecordsScreen')
export class RecordsScreen extends MenuScreen {
  @property({ type: Chooser, tooltip: 'Top ten, recent and lifetime' }) private tabs: Chooser = null!;
  @property(Label) private listName: Label = null!;
  @property({ type: [Button], tooltip: 'Previous and next' }) private boardButtons: Button[] = [];
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'The rows share its height' }) private list: Node = null!;
  @property(Node) private emptyNote: Node = null!;
  @property(LifetimePanel) private lifetime: LifetimePanel = null!;
  @property({ type: [Button], tooltip: 'Previous and next' }) private pageButtons: Button[] = [];
  @property(Label) private pageNumber: Label = null!;
  @property(Button) private doneButton: Button = null!;

  private rowViews: RunRow[] = [];
  private shownRows: readonly RecordRow[] | null = null;
  private shownPage = 0;

  get screen(): ScreenName {
    return 'records';
  }

  protected bind(game: Game): void {
    const { recordBook: book, theatre } = game;
    this.onEach(this.tabs.buttons, RECORD_TABS, (tab) => book.chooseTab(tab));
    this.onEach(this.boardButtons, TURNS, (by) => book.turnBoard(by));
    this.onEach(this.pageButtons, TURNS, (by) => book.turnPage(by));
    this.onClick(this.doneButton, () => game.goHome());
    this.rowViews = spawnGrid(this.rowPrefab, this.list, RunRow, 'Row', ROWS_PER_PAGE);
    for (const view of this.rowViews)
      this.onClick(view.button, () => view.run && theatre.watch(book.replayed(view.run)));
  }

  draw(): void {
    super.draw();
    const { game } = this;
    const { tab, board, rows, page, pages } = game.recordBook;
    if (rows === this.shownRows && page === this.shownPage) return;
    [this.shownRows, this.shownPage] = [rows, page];

    const { text, palette } = game;
    this.tabs.show(RECORD_TABS.indexOf(tab), palette);
    for (const { node } of this.boardButtons) node.active = tab === 'top';
    for (const { node } of this.pageButtons) node.active = pages > 1;
    this.pageNumber.string = pages > 1 ? `${page + 1} / ${pages}` : '';
    this.listName.node.active = tab === 'top' || rows.length > 0;
    this.listName.string =
      tab !== 'top'
        ? text('recentHint')
        : board === 'daily'
          ? text('daily')
          : text(board.mode === 'boss' ? 'bossSetup' : 'endlessSetup', { difficulty: text(board.difficulty) });
    this.rowViews.forEach((view, slot) => {
      const place = page * ROWS_PER_PAGE + slot;
      if (tab === 'top' && rows.length > 0 && place >= rows.length) view.showVacant(place + 1, game);
      else view.show(rows[place], game, this.art);
    });
    this.emptyNote.active = tab !== 'lifetime' && rows.length === 0;
    this.lifetime.node.active = tab === 'lifetime';
    if (tab === 'lifetime') this.lifetime.show(game);
  }
}
