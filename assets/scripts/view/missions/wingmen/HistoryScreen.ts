import { _decorator, Button, Label, Node, Prefab, Sprite } from 'cc';
import type { ScreenName } from '../../../app/flow';
import type { Game } from '../../../app/game';
import { HISTORY_SCREEN } from '../../../app/missions/wingmen/switcher';
import { WINGMEN } from '../../../app/missions/wingmen/wingmen';
import { FEATS, hasFeat } from '../../../core/wingmen/career';
import { tint } from '../../nodes';
import { spawnGrid } from '../../pool';
import { MenuScreen, TURNS } from '../../screens/MenuScreen';
import { SortieRowView } from './SortieRowView';

const { ccclass, property } = _decorator;

const ROWS = 3;

/** The rank, the achievements and the latest sorties. */
@ccclass('HistoryScreen')
export class HistoryScreen extends MenuScreen {
  @property(Label) private rank: Label = null!;
  @property(Sprite) private rankFill: Sprite = null!;
  @property({ type: [Sprite], tooltip: 'One for each achievement, in their order' }) private medals: Sprite[] = [];
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'The rows share its height' }) private list: Node = null!;
  @property(Node) private emptyNote: Node = null!;
  @property({ type: [Button], tooltip: 'Previous and next' }) private pageButtons: Button[] = [];
  @property(Button) private backButton: Button = null!;

  private rows: SortieRowView[] = [];
  private page = 0;

  get screen(): ScreenName {
    return HISTORY_SCREEN;
  }

  private get pages(): number {
    return Math.max(1, Math.ceil(this.game.missions.of(WINGMEN).logbook.history.length / ROWS));
  }

  protected bind({ missions, flow }: Game): void {
    const { switcher, logbook } = missions.of(WINGMEN);
    this.onClick(this.backButton, () => switcher.pressList());
    this.onEach(this.pageButtons, TURNS, (by) => {
      if (flow.clicked(HISTORY_SCREEN)) this.page = (this.page + by + this.pages) % this.pages;
    });
    this.rows = spawnGrid(this.rowPrefab, this.list, SortieRowView, 'Sortie', ROWS);
    this.rows.forEach(({ button }, slot) =>
      this.onClick(button, () => {
        const sortie = logbook.history[this.page * ROWS + slot];
        if (sortie) switcher.pressPast(sortie);
      }),
    );
  }

  /** It keeps its page when a debrief leads back to it. */
  open(): void {
    if (this.game.flow.seconds < 1) this.page = 0;
  }

  draw(): void {
    super.draw();
    const { missions, palette } = this.game;
    const { logbook, clerk } = missions.of(WINGMEN);
    const { history } = logbook;
    const { career } = logbook.log;
    const { line, fill } = clerk.promotion(career);
    this.rank.string = line;
    this.rankFill.fillRange = fill;
    FEATS.forEach((feat, place) => {
      const medal = this.medals[place];
      if (medal) tint(medal, hasFeat(career, feat) ? palette.gold : palette.text, hasFeat(career, feat) ? 1 : 0.3);
    });
    this.emptyNote.active = history.length === 0;
    for (const { node } of this.pageButtons) node.active = this.pages > 1;
    this.rows.forEach((view, slot) => {
      const place = this.page * ROWS + slot;
      const sortie = history[place];
      view.node.active = sortie !== undefined;
      if (sortie) view.show(Math.max(career.sorties, history.length) - place, clerk.rowOf(sortie), palette);
    });
  }
}
