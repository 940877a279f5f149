import { _decorator, Button, Component, Label, Sprite } from 'cc';
import type { Palette } from '../../app/themes/theme';
import { tint } from './nodes';
import { Slide } from './Slide';

const { ccclass, property } = _decorator;

/** A row of choices, of which one is marked. */
@ccclass('Chooser')
export class Chooser extends Component {
  @property([Button]) buttons: Button[] = [];
  @property([Label]) private labels: Label[] = [];
  @property({ type: Sprite, tooltip: 'Slides behind the chosen one' }) mark: Sprite = null!;

  show(chosen: number, palette: Palette): void {
    const { node } = this.mark;
    (node.getComponent(Slide) ?? node.addComponent(Slide)).sendTo(this.buttons[chosen]?.node.position.x ?? 0);
    this.labels.forEach((label, place) => tint(label, place === chosen ? palette.text : palette.quietText));
  }
}
