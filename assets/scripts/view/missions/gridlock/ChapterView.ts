import { _decorator, Component, Label, Layout, Node, Prefab, Sprite, UIOpacity } from 'cc';
import { timeOf } from '../../../app/missions/gridlock/grid-round';
import type { Gridlock } from '../../../app/missions/gridlock/gridlock';
import { Grid } from '../../../core/gridlock/grid';
import { GRIDLOCK_TUNING } from '../../../core/gridlock/gridlock-tuning';
import { chapterOf, LEVELS } from '../../../core/gridlock/levels';
import { boxOf, toByte } from '../../common/nodes';
import { Rows } from '../../common/rows';
import { LevelTile } from './LevelTile';
import type { PictureOf } from './LevelTile';

const { ccclass, property } = _decorator;

/** A chapter's name and stars, over a tile for each of its levels. */
@ccclass('ChapterView')
export class ChapterView extends Component {
  @property(UIOpacity) private opacity: UIOpacity = null!;
  @property(Label) private heading: Label = null!;
  @property(Label) private number: Label = null!;
  @property(Label) private stars: Label = null!;
  @property({ type: Sprite, tooltip: 'Fills with its stars' }) private gauge: Sprite = null!;
  @property({ type: Node, tooltip: 'Its Layout places the tiles' }) private grid: Node = null!;
  @property(Prefab) private tilePrefab: Prefab = null!;

  private levels: number[] = [];
  private tiles: Rows<LevelTile> = null!;

  /** `onTile` is told of each tile as it is made. */
  bind(chapter: number, onTile: (tile: LevelTile, level: number) => void): void {
    this.number.string = String(chapter + 1);
    this.levels = LEVELS.map((_, place) => place + 1).filter((level) => chapterOf(level) === chapter);
    this.tiles = new Rows(this.tilePrefab, this.grid, LevelTile, 'Level', (tile, place) => {
      const level = this.levels[place] ?? 0;
      tile.node.name = `Level${level}`;
      onTile(tile, level);
    });
  }

  show(name: string, { records, words }: Gridlock, pictureOf: PictureOf): void {
    const { frontier } = records;
    const won = this.levels.reduce((sum, level) => sum + records.of(level).stars, 0);
    const most = GRIDLOCK_TUNING.stars * this.levels.length;
    this.heading.string = name;
    this.stars.string = `${won}/${most}`;
    this.gauge.fillRange = won / most;
    this.tiles.show(this.levels, (tile, level) => {
      const { stars, steps } = records.of(level);
      const isLocked = level > frontier;
      const size = (): string => words('size', { count: new Grid(LEVELS[level - 1] ?? '').left });
      tile.show({ level, isLocked, stars, note: stars > 0 ? timeOf(steps) : isLocked ? '' : size() }, pictureOf);
    });
    this.getComponent(Layout)?.updateLayout();
  }

  /** Each tile takes two draw calls, so it is drawn only if it is in this stretch of the list, measured from the top. */
  drawWithin(fromPx: number, toPx: number): void {
    const topPx = -this.node.position.y;
    const opacity = toByte(Number(topPx < toPx && topPx + boxOf(this.node).height > fromPx));
    if (this.opacity.opacity !== opacity) this.opacity.opacity = opacity;
  }
}
