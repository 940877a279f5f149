import { _decorator, Button, Node, Prefab } from 'cc';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { placeInGrid, spawn } from '../pool';
import { MenuScreen } from '../screens/MenuScreen';
import { MissionTile } from './MissionTile';

const { ccclass, property } = _decorator;

/** The list of side missions. */
@ccclass('MissionsScreen')
export class MissionsScreen extends MenuScreen {
  @property({ type: [Prefab], tooltip: 'One for each mission' }) private tilePrefabs: Prefab[] = [];
  @property({ type: Node, tooltip: 'The tiles share its height' }) private list: Node = null!;
  @property(Button) private doneButton: Button = null!;

  private tiles: MissionTile[] = [];

  get screen(): ScreenName {
    return 'missions';
  }

  get followers(): readonly Prefab[] {
    return this.tiles.reduce<Prefab[]>((all, { screenPrefabs }) => all.concat(screenPrefabs), []);
  }

  protected bind(game: Game): void {
    const { missions } = game;
    this.onClick(this.doneButton, () => game.goHome());
    this.tiles = this.tilePrefabs
      .map((prefab) => spawn(prefab, this.list, MissionTile))
      .filter(({ mission }) => missions.named(mission));
    this.tiles.forEach(({ node, button, mission }, place) => {
      node.active = true;
      placeInGrid(node, this.list, place, this.tiles.length);
      this.onClick(button, () => missions.open(mission));
    });
  }

  draw(): void {
    super.draw();
    const { missions, text } = this.game;
    for (const tile of this.tiles) {
      const mission = missions.named(tile.mission);
      tile.progress.string = mission?.progress || text('unplayed');
      tile.dot.active = mission?.needsPlayer ?? false;
    }
  }
}
