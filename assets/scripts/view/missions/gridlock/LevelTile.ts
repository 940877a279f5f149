import { _decorator, Button, Component, Label, Node, Sprite } from 'cc';
import { tint } from '../../common/nodes';
import { StarRow } from '../../common/StarRow';

const { ccclass, property } = _decorator;

const GROUNDS = { locked: '#0a1433', next: '#ff8f1f', won: '#2459c4' };

@ccclass('LevelTile')
export class LevelTile extends Component {
  @property(Button) button: Button = null!;
  @property(Sprite) private ground: Sprite = null!;
  @property(Label) private number: Label = null!;
  @property(StarRow) private stars: StarRow = null!;
  @property(Label) private time: Label = null!;
  @property(Node) private lock: Node = null!;

  show(level: number, isLocked: boolean, stars: number, time: string): void {
    tint(this.ground, GROUNDS[isLocked ? 'locked' : stars > 0 ? 'won' : 'next']);
    this.number.string = String(level);
    tint(this.number, '#ffffff', isLocked ? 0.35 : 1);
    this.time.string = stars > 0 ? time : '';
    this.lock.active = isLocked;
    this.stars.node.active = !isLocked;
    this.stars.show(stars);
  }
}
