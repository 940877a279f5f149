import { _decorator, Button, Component, Label, Node } from 'cc';

const { ccclass, property } = _decorator;

/** A side mission's place in the list. */
@ccclass('MissionTile')
export class MissionTile extends Component {
  @property({ tooltip: 'Its name in scripts/app/missions' }) mission = '';
  @property(Button) button: Button = null!;
  @property(Label) progress: Label = null!;
  @property({ type: Node, tooltip: 'Shown while it waits for the player' }) dot: Node = null!;
}
