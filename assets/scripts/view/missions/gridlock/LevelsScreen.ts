import { _decorator, Button, Prefab, ScrollView, Vec2 } from 'cc';
import type { Game } from '../../../app/game';
import { GRIDLOCK, LEVELS_SCREEN } from '../../../app/missions/gridlock/gridlock';
import type { ScreenName } from '../../../app/navigation/router';
import { chapterOf, LEVELS } from '../../../core/gridlock/levels';
import { MenuScreen } from '../../common/MenuScreen';
import { contentOf } from '../../common/nodes';
import { Rows } from '../../common/rows';
import { ChapterView } from './ChapterView';

const { ccclass, property } = _decorator;

const CHAPTERS = Array.from({ length: 1 + chapterOf(LEVELS.length) }, (_, chapter) => chapter);

/** Gridlock's levels, in a list of chapters. */
@ccclass('LevelsScreen')
export class LevelsScreen extends MenuScreen {
  @property(ScrollView) private list: ScrollView = null!;
  @property({ type: Prefab, tooltip: 'Anchored at its top' }) private chapterPrefab: Prefab = null!;
  @property(Button) private backButton: Button = null!;

  private chapters: Rows<ChapterView> = null!;

  get screen(): ScreenName {
    return LEVELS_SCREEN;
  }

  protected bind({ missions }: Game): void {
    const gridlock = missions.of(GRIDLOCK);
    this.onClick(this.backButton, () => missions.backToList());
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
