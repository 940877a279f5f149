import { _decorator, Button, Component, Label, Node, Sprite } from 'cc';

const { ccclass, property } = _decorator;

/** A mode of the main game, in the list of modes. */
@ccclass('ModeTile')
export class ModeTile extends Component {
  @property(Button) button: Button = null!;
  @property(Sprite) picture: Sprite = null!;
  @property(Label) title: Label = null!;
  @property(Label) standing: Label = null!;
  @property(Node) chosenMark: Node = null!;
}
