import { _decorator, Component, Label } from 'cc';
import { wordingNamed } from '../../app/missions/missions';
import { fillIn } from '../../app/text/wording';
import type { Language } from '../../platform/contracts';

const { ccclass, property } = _decorator;

/** Gives the Label on its node a text in the player's language: one from app/text/texts.ts, or one typed here. */
@ccclass('Caption')
export class Caption extends Component {
  @property({ tooltip: "A key in scripts/app/text/texts.ts, or a side mission's own, such as escape.name" })
  private key = '';
  @property({ tooltip: 'Used if there is no key. Run npm run art to put new characters in the font.' })
  private chinese = '';
  @property({ tooltip: 'Used if there is no key' }) private english = '';

  translate(language: Language): void {
    const wording = this.key === '' ? { zh: this.chinese, en: this.english } : wordingNamed(this.key);
    const label = this.getComponent(Label);
    if (label && wording) label.string = fillIn(wording, language);
  }
}
