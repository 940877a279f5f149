import { _decorator, Button, Component, Label, Node, Sprite } from 'cc';
import { tint } from '../../common/nodes';
import { StarRow } from '../../common/StarRow';

const { ccclass, property } = _decorator;

const LOCKED_TINT = '#939cb8';

@ccclass('LevelTile')
export class LevelTile extends Component {
  @property(Button) button: Button = null!;
  @property(Sprite) private ground: Sprite = null!;
  @property({ type: Node, tooltip: 'On the level that is to be won next' }) private nextMark: Node = null!;
  @property(Label) private number: Label = null!;
  @property(StarRow) private stars: StarRow = null!;
  @property(Label) private time: Label = null!;
  @property(Node) private lock: Node = null!;

  show(level: number, isLocked: boolean, stars: number, time: string): void {
    tint(this.ground, isLocked ? LOCKED_TINT : '#ffffff');
    this.nextMark.active = !isLocked && stars === 0;
    this.number.string = String(level);
    tint(this.number, '#ffffff', isLocked ? 0.35 : 1);
    this.time.string = stars > 0 ? time : '';
    this.lock.active = isLocked;
    this.stars.node.active = !isLocked;
    this.stars.show(stars);
  }
}
