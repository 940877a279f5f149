import { _decorator, Button, Label, Node, Prefab } from 'cc';
import type { ScreenName } from '../../../app/flow';
import type { Game } from '../../../app/game';
import { timeOf } from '../../../app/missions/gridlock/grid-round';
import { GRIDLOCK, LEVELS_SCREEN } from '../../../app/missions/gridlock/gridlock';
import { LEVELS, LEVELS_PER_CHAPTER } from '../../../core/gridlock/levels';
import { spawnGrid } from '../../pool';
import { MenuScreen, TURNS } from '../../screens/MenuScreen';
import { LevelTile } from './LevelTile';

const { ccclass, property } = _decorator;

const COLUMNS = 3;

/** Gridlock's levels, a chapter to a page. */
@ccclass('LevelsScreen')
export class LevelsScreen extends MenuScreen {
  @property(Label) private chapter: Label = null!;
  @property({ type: [Button], tooltip: 'Previous and next' }) private chapterButtons: Button[] = [];
  @property(Prefab) private tilePrefab: Prefab = null!;
  @property({ type: Node, tooltip: 'The tiles share its box' }) private grid: Node = null!;
  @property(Button) private backButton: Button = null!;

  private tiles: LevelTile[] = [];

  get screen(): ScreenName {
    return LEVELS_SCREEN;
  }

  protected bind({ missions }: Game): void {
    const gridlock = missions.of(GRIDLOCK);
    this.onClick(this.backButton, () => missions.backToList());
    this.onEach(this.chapterButtons, TURNS, (by) => {
      gridlock.turnChapter(by);
      this.open();
    });
    this.tiles = spawnGrid(this.tilePrefab, this.grid, LevelTile, 'Level', LEVELS_PER_CHAPTER / COLUMNS, COLUMNS);
    this.tiles.forEach(({ button }, place) =>
      this.onClick(button, () => gridlock.choose(gridlock.chapter * LEVELS_PER_CHAPTER + place + 1)),
    );
  }

  open(): void {
    const gridlock = this.game.missions.of(GRIDLOCK);
    const { chapter, book } = gridlock;
    const { frontier } = book;
    this.chapter.string = gridlock.chapterName(chapter);
    this.tiles.forEach((tile, place) => {
      const level = chapter * LEVELS_PER_CHAPTER + place + 1;
      const { stars, steps } = book.of(level);
      tile.node.active = level <= LEVELS.length;
      tile.show(level, level > frontier, stars, timeOf(steps));
    });
  }
}
