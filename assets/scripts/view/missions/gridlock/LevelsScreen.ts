import { _decorator, Button, Prefab, ScrollView, Vec2 } from 'cc';
import { GRIDLOCK } from '../../../app/missions/gridlock/gridlock';
import { chapterOf, LEVELS } from '../../../core/gridlock/levels';
import { contentOf } from '../../common/nodes';
import { Rows } from '../../common/rows';
import { MenuScreen } from '../../navigation/MenuScreen';
import { ChapterView } from './ChapterView';

const { ccclass, property } = _decorator;

const CHAPTERS = Array.from({ length: 1 + chapterOf(LEVELS.length) }, (_, chapter) => chapter);

/** Gridlock's levels, in a list of chapters. */
@ccclass('LevelsScreen')
export class LevelsScreen extends MenuScreen<'missions'> {
  @property(ScrollView) private list: ScrollView = null!;
  @property({ type: Prefab, tooltip: 'Anchored at its top' }) private chapterPrefab: Prefab = null!;
  @property(Button) private backButton: Button = null!;

  private chapters: Rows<ChapterView> = null!;

  protected bind(): void {
    const { missions, router } = this.game;
    const gridlock = missions.of(GRIDLOCK);
    this.onClick(this.backButton, () => router.back());
    this.chapters = new Rows(this.chapterPrefab, contentOf(this.list), ChapterView, 'Chapter', (view, chapter) =>
      view.bind(chapter, ({ button }, level) => this.onClick(button, () => gridlock.choose(level))),
    );
  }

  open(): void {
    const gridlock = this.game.missions.of(GRIDLOCK);
    this.chapters.show(CHAPTERS, (view, chapter) => view.show(gridlock.chapterName(chapter), gridlock));
    const topPx = contentOf(this.list).children[gridlock.chapter]?.position.y ?? 0;
    this.list.scrollToOffset(new Vec2(0, -topPx));
  }
}
