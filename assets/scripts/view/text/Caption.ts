import { _decorator, Component, Label } from 'cc';
import { wordingNamed } from '../../app/missions/missions';
import type { Language } from '../../platform/contracts';

const { ccclass, property } = _decorator;

/** Gives the Label on its node a text from app/text/texts.ts, in the player's language. */
@ccclass('Caption')
export class Caption extends Component {
  @property({ tooltip: "A key in scripts/app/text/texts.ts, or a side mission's own, such as escape.name" })
  private key = '';

  translate(language: Language): void {
    const [label, wording] = [this.getComponent(Label), wordingNamed(this.key)];
    if (label && wording) label.string = wording[language];
  }
}
