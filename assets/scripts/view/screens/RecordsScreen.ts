import { _decorator, Button, Label, Node, Prefab } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { RECORD_TABS, ROWS_PER_PAGE } from '../../app/records/record-book';
import type { RecordRow } from '../../app/records/record-book';
import { boxOf, tint } from '../nodes';
import { spawn } from '../pool';
import { LifetimePanel } from './LifetimePanel';
import { MenuScreen } from './MenuScreen';
import { RunRow } from './RunRow';

const { ccclass, property } = _decorator;

const TURNS = [-1, 1] as const;

/** The top tens, the recent runs and the lifetime figures. */
@ccclass('RecordsScreen')
export class RecordsScreen extends MenuScreen {
  @property({ type: [Button], tooltip: 'Top ten, recent and lifetime' }) private tabButtons: Button[] = [];
  @property([Label]) private tabLabels: Label[] = [];
  @property({ type: Node, tooltip: 'Moves behind the chosen tab' }) private chosenMark: Node = null!;
  @property(Label) private listName: Label = null!;
  @property({ type: [Button], tooltip: 'Previous and next' }) private boardButtons: Button[] = [];
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'The rows share its height' }) private list: Node = null!;
  @property(Node) private emptyNote: Node = null!;
  @property(LifetimePanel) private lifetime: LifetimePanel = null!;
  @property({ type: [Button], tooltip: 'Previous and next' }) private pageButtons: Button[] = [];
  @property(Label) private pageNumber: Label = null!;
  @property(Button) private doneButton: Button = null!;

  private readonly rowViews: RunRow[] = [];
  private shownRows: readonly RecordRow[] | null = null;
  private shownPage = 0;

  get screen(): ScreenName {
    return 'records';
  }

  protected bind(game: Game): void {
    const { recordBook: book, theatre } = game;
    const onEach = <T>(buttons: readonly Button[], values: readonly T[], act: (value: T) => void): void =>
      values.forEach((value, place) => {
        const button = buttons[place];
        if (button) this.onClick(button, () => act(value));
      });
    onEach(this.tabButtons, RECORD_TABS, (tab) => book.chooseTab(tab));
    onEach(this.boardButtons, TURNS, (by) => book.turnBoard(by));
    onEach(this.pageButtons, TURNS, (by) => book.turnPage(by));
    this.onClick(this.doneButton, () => game.goHome());
    const pitchPx = boxOf(this.list).height / ROWS_PER_PAGE;
    for (let place = 0; place < ROWS_PER_PAGE; place++) {
      const view = spawn(this.rowPrefab, this.list, RunRow);
      view.node.name = `Row${place + 1}`;
      view.node.setPosition(0, (ROWS_PER_PAGE / 2 - place - 0.5) * pitchPx);
      this.onClick(view.button, () => view.run && theatre.watch(book.replayed(view.run)));
      this.rowViews.push(view);
    }
  }

  draw(): void {
    super.draw();
    const { game } = this;
    const { tab, board, rows, page, pages } = game.recordBook;
    if (rows === this.shownRows && page === this.shownPage) return;
    [this.shownRows, this.shownPage] = [rows, page];

    const { text, palette } = game;
    const chosen = RECORD_TABS.indexOf(tab);
    this.chosenMark.setPosition(this.tabButtons[chosen]?.node.position.x ?? 0, this.chosenMark.position.y);
    this.tabLabels.forEach((label, place) => tint(label, place === chosen ? palette.text : palette.quietText));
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
