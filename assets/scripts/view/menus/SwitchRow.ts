import { _decorator, Button, Component, Node } from 'cc';
import { Slide } from '../common/Slide';

const { ccclass, property } = _decorator;

/** A row of the settings screen. The whole row is the button. */
@ccclass('SwitchRow')
export class SwitchRow extends Component {
  @property(Button) button: Button = null!;
  @property(Node) private whenOn: Node = null!;
  @property(Slide) private knob: Slide = null!;
  @property({ tooltip: 'How far the knob goes to each side' }) private throwPx = 32;

  draw(isOn: boolean): void {
    this.whenOn.active = isOn;
    this.knob.sendTo(isOn ? this.throwPx : -this.throwPx);
  }
}
