import { _decorator, Component, Node, Sprite } from 'cc';

const { ccclass, property } = _decorator;

/** One meteor of the grid. */
@ccclass('StalledView')
export class StalledView extends Component {
  @property(Sprite) body: Sprite = null!;
  @property({ type: Node, tooltip: 'Laid out for a meteor that flies up. Shown once it is freed' }) exhaust: Node =
    null!;

  /** Which of the grid's meteors it stands for. */
  place = 0;
  isRed = false;
}
