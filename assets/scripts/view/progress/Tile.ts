import { _decorator, Button, Component, Label, Node, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import { tint } from '../common/nodes';

const { ccclass, property } = _decorator;

export interface TileFace {
  readonly title: string;
  /** One for each of its pictures. */
  readonly frames: readonly (SpriteFrame | null)[];
  readonly isChosen: boolean;
  readonly isLocked?: boolean;
}

/** A weapon or a theme to choose. */
@ccclass('Tile')
export class Tile extends Component {
  @property(Button) button: Button = null!;
  @property([Sprite]) private pictures: Sprite[] = [];
  @property(Label) private label: Label = null!;
  @property(Node) private chosenMark: Node = null!;
  @property(Node) private lock: Node = null!;

  draw({ title, frames, isChosen, isLocked = false }: TileFace): void {
    this.label.string = title;
    this.chosenMark.active = isChosen;
    this.lock.active = isLocked;
    tint(this.label, '#ffffff', isLocked ? 0.5 : 1);
    this.pictures.forEach((picture, place) => {
      picture.spriteFrame = frames[place] ?? null;
      tint(picture, isLocked ? '#8b96b8' : '#ffffff');
    });
  }
}
