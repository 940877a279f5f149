import { _decorator, Button, Node } from 'cc';
import { MISSION_KINDS } from '../../app/missions/missions';
import { scriptOn } from '../bundles/loaded-bundles';
import { spawn } from '../common/pool';
import { MenuScreen } from '../navigation/MenuScreen';
import { MissionTile } from './MissionTile';
import { ModePicker } from './ModePicker';

const { ccclass, property } = _decorator;

/** The list of modes and side missions. It finds the missions' tiles among the prefabs of its own bundle. */
@ccclass('MissionsScreen')
export class MissionsScreen extends MenuScreen<'missions'> {
  @property(ModePicker) private modes: ModePicker = null!;
  @property({ type: Node, tooltip: 'Its Layout places the tiles' }) private list: Node = null!;
  @property({ type: Button, tooltip: "Shown once a friend's card has come" }) private dareButton: Button = null!;
  @property(Button) private doneButton: Button = null!;

  private readonly tiles: MissionTile[] = [];

  protected bind(): void {
    const { game } = this;
    const { missions } = game;
    this.attachChild(this.modes);
    this.onClick(this.doneButton, () => game.router.back());
    this.onClick(this.dareButton, () => missions.briefDare());
    const prefabs = this.bundles.prefabsWith(MissionTile);
    for (const { name } of MISSION_KINDS) {
      const prefab = prefabs.find((other) => scriptOn(other, MissionTile)?.mission === name);
      if (!prefab) throw new Error(`The menus have no MissionTile for ${name}.`);
      const tile = spawn(prefab, this.list, MissionTile);
      tile.node.active = true;
      this.onClick(tile.button, () => missions.open(name));
      this.tiles.push(tile);
    }
  }

  protected open(): void {
    this.modes.show();
  }

  draw(): void {
    const { text } = this;
    const { missions } = this.game;
    this.dareButton.node.active = missions.dare !== null;
    for (const tile of this.tiles) {
      const mission = missions.named(tile.mission);
      tile.progress.string = mission?.progress || text('unplayed');
      tile.dot.active = mission?.needsPlayer ?? false;
    }
  }
}
