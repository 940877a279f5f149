import { _decorator, Component, Prefab, ScrollView } from 'cc';
import type { Paragraph } from '../../app/menus/about-page';
import { contentOf } from '../common/nodes';
import { Rows } from '../common/rows';
import { ParagraphView } from './ParagraphView';

const { ccclass, property } = _decorator;

/** Puts paragraphs in a ScrollView, under whatever its content has already. */
@ccclass('ParagraphList')
export class ParagraphList extends Component {
  @property(ScrollView) private list: ScrollView = null!;
  @property(Prefab) private paragraphPrefab: Prefab = null!;

  private rows: Rows<ParagraphView> | null = null;

  show(paragraphs: readonly Paragraph[]): void {
    this.rows ??= new Rows(this.paragraphPrefab, contentOf(this.list), ParagraphView, 'Paragraph');
    this.rows.show(paragraphs, (view, paragraph) => view.show(paragraph));
    this.list.stopAutoScroll();
    this.list.scrollToTop();
  }
}
