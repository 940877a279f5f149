import { _decorator, Component, Sprite } from 'cc';

const { ccclass, property } = _decorator;

/** A rock, and the gem in it. */
@ccclass('Piece')
export class Piece extends Component {
  @property(Sprite) body: Sprite = null!;
  @property(Sprite) sign: Sprite = null!;
}
