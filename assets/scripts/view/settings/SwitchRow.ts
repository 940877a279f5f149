import { _decorator, Button, Component, Node } from 'cc';

const { ccclass, property } = _decorator;

/** A row of the settings screen. The whole row is the button. */
@ccclass('SwitchRow')
export class SwitchRow extends Component {
  @property(Button) button: Button = null!;
  @property(Node) private whenOn: Node = null!;
  @property(Node) private whenOff: Node = null!;

  draw(isOn: boolean): void {
    this.whenOn.active = isOn;
    this.whenOff.active = !isOn;
  }
}
