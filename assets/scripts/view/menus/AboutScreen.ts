import { _decorator, Node } from 'cc';
import { identityParagraph, paragraphsOf } from '../../app/menus/about-page';
import { PRIVACY_CLAUSES } from '../../app/text/legal-texts';
import { MenuScreen } from '../navigation/MenuScreen';
import { ParagraphList } from './ParagraphList';
import { ParagraphView } from './ParagraphView';

const { ccclass, property } = _decorator;

/** Who publishes the game, and its privacy policy. */
@ccclass('AboutScreen')
export class AboutScreen extends MenuScreen<'platform'> {
  @property(Node) private logoChinese: Node = null!;
  @property(Node) private logoEnglish: Node = null!;
  @property(ParagraphView) private identity: ParagraphView = null!;
  @property(ParagraphList) private policy: ParagraphList = null!;

  protected open(): void {
    const { language, profile } = this.game.platform;
    this.logoChinese.active = language === 'zh';
    this.logoEnglish.active = language !== 'zh';
    this.identity.show(identityParagraph(profile.target, this.text));
    this.policy.show(paragraphsOf(PRIVACY_CLAUSES, this.text));
  }
}
