import { _decorator, Node } from 'cc';
import { GameView } from '../common/GameView';
import { FieldView } from './FieldView';
import { Starfield } from './Starfield';

const { ccclass, property } = _decorator;

/** All that lies between the sky and the screens. It comes with the first bundle, whose pictures it shows. */
@ccclass('World')
export class World extends GameView {
  @property(FieldView) field: FieldView = null!;
  @property({ type: Node, tooltip: "Holds the side missions' boards" }) boards: Node = null!;
  @property(Starfield) private starfield: Starfield = null!;

  protected bind(): void {
    this.attachChild(this.starfield);
    this.attachChild(this.field);
  }

  draw(): void {
    this.starfield.draw();
    this.field.draw();
  }
}
