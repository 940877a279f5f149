import { _decorator, Button, Component, Label, Node, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import type { LevelProgress } from '../../app/progress/progress';
import type { Palette } from '../../app/themes/theme';
import { clamp } from '../../core/field';
import { boxOf, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

const LOCKED_TINT = '#7780a3';
const LOCKED_WORDS = '#c9d6f2';
const EMPTY_STAR = '#2b4189';
const BOSS_PX = 250;
const STOP_PX = 128;
/** From the middle of a stop to its name, beyond its half-width. */
const NAME_GAP_PX = 12;
const NAME_RISE_PX = 18;

export interface StopFace {
  readonly number: number;
  readonly name: string;
  readonly picture: SpriteFrame | null;
  readonly isBoss: boolean;
  readonly isOpen: boolean;
  readonly progress: LevelProgress;
}

/** One level on the star map. */
@ccclass('MapStop')
export class MapStop extends Component {
  @property(Button) button: Button = null!;
  @property(Sprite) private picture: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Round a boss' }) private lair: Sprite = null!;
  @property({ type: Node, tooltip: 'Holds the words and the stars, at the side that has room' })
  private side: Node = null!;
  @property(Label) private number: Label = null!;
  @property(Label) private title: Label = null!;
  @property([Sprite]) private stars: Sprite[] = [];
  @property(Node) private hardMark: Node = null!;

  /** After it has been put in its place. */
  show({ number, name, picture, isBoss, isOpen, progress }: StopFace, palette: Palette): void {
    const sidePx = isBoss ? BOSS_PX : STOP_PX;
    const way = this.node.position.x > 0 ? -1 : 1;
    this.picture.spriteFrame = picture;
    // A boss of many small parts is shown by one of them, which must not be blown up.
    const picturePx = isBoss ? clamp(picture?.originalSize.width ?? 0, STOP_PX, BOSS_PX) : STOP_PX;
    boxOf(this.picture.node).setContentSize(picturePx, picturePx);
    boxOf(this.button.node).setContentSize(sidePx, sidePx);
    this.lair.node.active = isBoss;
    for (const sprite of [this.picture, this.lair]) tint(sprite, isOpen ? '#ffffff' : LOCKED_TINT);
    this.number.string = String(number);
    // A boss's number stands at its foot, clear of its picture.
    this.number.node.setPosition(0, isBoss ? -sidePx / 2 : 0);
    tint(this.number, isOpen ? palette.text : LOCKED_WORDS);
    this.title.string = name;
    tint(this.title, isOpen ? palette.text : LOCKED_WORDS);
    // Without stars under it, it stands level with its stop.
    this.title.node.setPosition(0, isOpen ? NAME_RISE_PX : 0);
    this.side.setPosition(way * (sidePx / 2 + NAME_GAP_PX + boxOf(this.side).width / 2), 0);
    this.stars.forEach((star, place) => {
      star.node.active = isOpen;
      tint(star, progress.stars[place] ? palette.gold : EMPTY_STAR);
    });
    this.hardMark.active = progress.isWonOnHard;
    this.hardMark.setPosition(0.34 * sidePx, -0.32 * sidePx);
  }
}
