import { _decorator, Button, Component, Label, Node, Prefab } from 'cc';

const { ccclass, property } = _decorator;

/** A side mission's place in the list. It also brings the mission's screens into the game. */
@ccclass('MissionTile')
export class MissionTile extends Component {
  @property({ tooltip: 'Its name in scripts/app/missions' }) mission = '';
  @property({ type: [Prefab], tooltip: 'Its screens and its board. Later ones lie on top.' }) screenPrefabs: Prefab[] =
    [];
  @property(Button) button: Button = null!;
  @property(Label) progress: Label = null!;
  @property({ type: Node, tooltip: 'Shown while it waits for the player' }) dot: Node = null!;
}
