import { _decorator } from 'cc';
import { paragraphsOf } from '../../app/menus/about-page';
import { AGE_CLAUSES } from '../../app/text/legal-texts';
import { MenuScreen } from '../navigation/MenuScreen';
import { ParagraphList } from './ParagraphList';

const { ccclass, property } = _decorator;

/** What the age badge means for this game. */
@ccclass('AgeScreen')
export class AgeScreen extends MenuScreen {
  @property(ParagraphList) private advice: ParagraphList = null!;

  protected open(): void {
    this.advice.show(paragraphsOf(AGE_CLAUSES, this.text));
  }
}
