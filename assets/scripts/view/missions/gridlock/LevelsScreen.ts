import { _decorator, Button, Prefab, ScrollView, Vec2 } from 'cc';
import { GRIDLOCK } from '../../../app/missions/gridlock/gridlock';
import { chapterOf, LEVELS } from '../../../core/gridlock/levels';
import { boxOf, contentOf } from '../../common/nodes';
import { Rows } from '../../common/rows';
import { MenuScreen } from '../../navigation/MenuScreen';
import { missionFrame } from '../mission-frame';
import { ChapterView } from './ChapterView';
import type { LevelTile, PictureOf } from './LevelTile';

const { ccclass, property } = _decorator;

const CHAPTERS = Array.from({ length: 1 + chapterOf(LEVELS.length) }, (_, chapter) => chapter);
/** The list may move this far before it is next drawn. */
const SCROLL_MARGIN_PX = 160;

/** Gridlock's levels, in a list of chapters. */
@ccclass('LevelsScreen')
export class LevelsScreen extends MenuScreen<'missions'> {
  @property(ScrollView) private list: ScrollView = null!;
  @property({ type: Prefab, tooltip: 'Anchored at its top' }) private chapterPrefab: Prefab = null!;
  @property(Button) private backButton: Button = null!;

  private chapters: Rows<ChapterView> = null!;
  private readonly views: ChapterView[] = [];
  private readonly tiles: LevelTile[] = [];

  protected bind(): void {
    const { missions, router } = this.game;
    const gridlock = missions.of(GRIDLOCK);
    this.onClick(this.backButton, () => router.back());
    this.chapters = new Rows(this.chapterPrefab, contentOf(this.list), ChapterView, 'Chapter', (view, chapter) => {
      this.views.push(view);
      view.bind(chapter, (tile, level) => {
        this.tiles.push(tile);
        this.onClick(tile.button, () => gridlock.choose(level));
      });
    });
  }

  open(): void {
    const gridlock = this.game.missions.of(GRIDLOCK);
    const pictureOf: PictureOf = (part) => missionFrame(this.bundles, this.theme, GRIDLOCK.name, part);
    this.chapters.show(CHAPTERS, (view, chapter) => view.show(gridlock.chapterName(chapter), gridlock, pictureOf));
    const topPx = contentOf(this.list).children[gridlock.chapter]?.position.y ?? 0;
    this.list.scrollToOffset(new Vec2(0, -topPx));
  }

  draw(): void {
    const { height } = boxOf(this.list.node);
    const fromPx = contentOf(this.list).position.y - height / 2;
    for (const view of this.views) view.drawWithin(fromPx - SCROLL_MARGIN_PX, fromPx + height + SCROLL_MARGIN_PX);
    for (const tile of this.tiles) tile.beckon(this.game.router.seconds);
  }
}
