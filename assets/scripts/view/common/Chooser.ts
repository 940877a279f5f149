import { _decorator, Button, Component, Label, Sprite } from 'cc';
import type { Palette } from '../../app/themes/theme';
import { tint } from './nodes';

const { ccclass, property } = _decorator;

/** A row of choices, of which one is marked. */
@ccclass('Chooser')
export class Chooser extends Component {
  @property([Button]) buttons: Button[] = [];
  @property([Label]) private labels: Label[] = [];
  @property({ type: Sprite, tooltip: 'Moves behind the chosen one' }) mark: Sprite = null!;

  show(chosen: number, palette: Palette): void {
    const { node } = this.mark;
    node.setPosition(this.buttons[chosen]?.node.position.x ?? 0, node.position.y);
    this.labels.forEach((label, place) => tint(label, place === chosen ? palette.text : palette.quietText));
  }
}
