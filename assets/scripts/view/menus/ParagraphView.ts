import { _decorator, Component, Label, Layout } from 'cc';
import type { Paragraph } from '../../app/menus/about-page';

const { ccclass, property } = _decorator;

/** Its labels use the system's font, which has whatever characters the owner's name and contact need. */
@ccclass('ParagraphView')
export class ParagraphView extends Component {
  @property(Label) private heading: Label = null!;
  @property(Label) private body: Label = null!;

  show({ heading, body }: Paragraph): void {
    this.heading.string = heading;
    this.body.string = body;
    // At once, so that the list round it knows its height.
    for (const label of [this.heading, this.body]) label.updateRenderData(true);
    this.getComponent(Layout)?.updateLayout(true);
  }
}
