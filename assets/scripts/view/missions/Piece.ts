import { _decorator, Component, Sprite } from 'cc';

const { ccclass, property } = _decorator;

/** Something on a board: a body, and a sign on it. */
@ccclass('Piece')
export class Piece extends Component {
  @property(Sprite) body: Sprite = null!;
  @property(Sprite) sign: Sprite = null!;

  /** Which of the board's things it stands for. */
  place = 0;
}
