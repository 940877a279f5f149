import { _decorator, Button, Label, Node, Prefab, ScrollView, Sprite } from 'cc';
import type { Sortie } from '../../../app/missions/wingmen/sortie';
import { WINGMEN } from '../../../app/missions/wingmen/wingmen';
import { FEATS, hasFeat } from '../../../core/wingmen/career';
import { contentOf, tint } from '../../common/nodes';
import { Rows } from '../../common/rows';
import { MenuScreen } from '../../navigation/MenuScreen';
import { SortieRowView } from './SortieRowView';

const { ccclass, property } = _decorator;

const UNEARNED_TINT = '#6c7cab';

/** The rank, the achievements and the latest sorties. */
@ccclass('HistoryScreen')
export class HistoryScreen extends MenuScreen<'missions'> {
  @property(Label) private rank: Label = null!;
  @property(Sprite) private rankFill: Sprite = null!;
  @property({ type: [Sprite], tooltip: 'One for each achievement, in their order' }) private medals: Sprite[] = [];
  @property(Prefab) private rowPrefab: Prefab = null!;
  @property(ScrollView) private list: ScrollView = null!;
  @property(Node) private emptyNote: Node = null!;
  @property(Button) private backButton: Button = null!;

  private rows: Rows<SortieRowView> = null!;
  private shownHistory: readonly Sortie[] | null = null;

  protected bind(): void {
    const { missions } = this.game;
    const { navigation, sortieStore } = missions.of(WINGMEN);
    this.onClick(this.backButton, () => navigation.showList());
    this.rows = new Rows(this.rowPrefab, contentOf(this.list), SortieRowView, 'Sortie', ({ button }, place) =>
      this.onClick(button, () => {
        const sortie = sortieStore.history[place];
        if (sortie) navigation.debrief(sortie, true);
      }),
    );
  }

  /** It keeps its place when a debrief leads back to it. */
  open(): void {
    this.shownHistory = null;
    if (this.game.router.seconds < 1) this.list.scrollToTop();
  }

  draw(): void {
    const { palette } = this;
    const { missions } = this.game;
    const { sortieStore, wording } = missions.of(WINGMEN);
    const { history } = sortieStore;
    if (history === this.shownHistory) return;
    this.shownHistory = history;
    const { career } = sortieStore.log;
    const { line, fill } = wording.promotion(career);
    this.rank.string = line;
    this.rankFill.fillRange = fill;
    FEATS.forEach((feat, place) => {
      const medal = this.medals[place];
      if (medal) tint(medal, hasFeat(career, feat) ? '#ffffff' : UNEARNED_TINT);
    });
    this.emptyNote.active = history.length === 0;
    const newest = Math.max(career.sorties, history.length);
    this.rows.show(history, (view, sortie, place) => view.show(newest - place, wording.rowOf(sortie), palette));
  }
}
