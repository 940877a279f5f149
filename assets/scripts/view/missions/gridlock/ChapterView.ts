import { _decorator, Component, Label, Layout, Node, Prefab } from 'cc';
import { timeOf } from '../../../app/missions/gridlock/grid-round';
import type { Gridlock } from '../../../app/missions/gridlock/gridlock';
import { chapterOf, LEVELS } from '../../../core/gridlock/levels';
import { Rows } from '../../common/rows';
import { LevelTile } from './LevelTile';

const { ccclass, property } = _decorator;

/** A chapter's name, over a tile for each of its levels. */
@ccclass('ChapterView')
export class ChapterView extends Component {
  @property(Label) private heading: Label = null!;
  @property({ type: Node, tooltip: 'Its Layout places the tiles' }) private grid: Node = null!;
  @property(Prefab) private tilePrefab: Prefab = null!;

  private levels: number[] = [];
  private tiles: Rows<LevelTile> = null!;

  /** `onTile` is told of each tile as it is made. */
  bind(chapter: number, onTile: (tile: LevelTile, level: number) => void): void {
    this.levels = LEVELS.map((_, place) => place + 1).filter((level) => chapterOf(level) === chapter);
    this.tiles = new Rows(this.tilePrefab, this.grid, LevelTile, 'Level', (tile, place) => {
      const level = this.levels[place] ?? 0;
      tile.node.name = `Level${level}`;
      onTile(tile, level);
    });
  }

  show(name: string, { records }: Gridlock): void {
    const { frontier } = records;
    this.heading.string = name;
    this.tiles.show(this.levels, (tile, level) => {
      const { stars, steps } = records.of(level);
      tile.show(level, level > frontier, stars, timeOf(steps));
    });
    this.getComponent(Layout)?.updateLayout();
  }
}
