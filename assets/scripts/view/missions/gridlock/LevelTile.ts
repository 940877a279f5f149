import { _decorator, Button, Component, Label, Node, Sprite } from 'cc';
import type { SpriteFrame } from 'cc';
import { meteorPart } from '../../../app/missions/gridlock/grid-look';
import { DIRECTIONS } from '../../../core/gridlock/directions';
import { pulse } from '../../common/motion';
import { fade, scaleTo } from '../../common/nodes';
import { StarRow } from '../../common/StarRow';

const { ccclass, property } = _decorator;

const BECKON_HZ = 0.9;

/** Gives one of Gridlock's pictures in the chosen theme. */
export type PictureOf = (part: string) => SpriteFrame | null;

export interface TileFace {
  readonly level: number;
  readonly isLocked: boolean;
  readonly stars: number;
  /** The best time, or the level's size until it is won. */
  readonly note: string;
}

/** A level in the list: a bay that holds a meteor, and has its shutters down while it is locked. */
@ccclass('LevelTile')
export class LevelTile extends Component {
  @property(Button) button: Button = null!;
  @property(Sprite) private ground: Sprite = null!;
  @property({ type: Node, tooltip: 'Shown while it is open' }) private inside: Node = null!;
  @property({ type: Node, tooltip: 'Shown while it is locked' }) private lock: Node = null!;
  @property({ type: Sprite, tooltip: 'On the level that is to be won next' }) private nextMark: Sprite = null!;
  @property(Sprite) private meteor: Sprite = null!;
  @property({ type: [Label], tooltip: 'In the bay, and on the shutters' }) private numbers: Label[] = [];
  @property(StarRow) private stars: StarRow = null!;
  @property(Label) private note: Label = null!;

  show({ level, isLocked, stars, note }: TileFace, pictureOf: PictureOf): void {
    const direction = DIRECTIONS[level % DIRECTIONS.length];
    this.ground.spriteFrame = pictureOf(isLocked ? 'bay-shut' : 'bay-open');
    this.inside.active = !isLocked;
    this.lock.active = isLocked;
    this.nextMark.node.active = !isLocked && stars === 0;
    if (direction) this.meteor.spriteFrame = pictureOf(meteorPart(direction));
    scaleTo(this.meteor.node, 1);
    for (const number of this.numbers) number.string = String(level);
    this.note.string = note;
    this.stars.show(stars);
  }

  /** Draws the eye, if it is the next to be won. */
  beckon(seconds: number): void {
    if (!this.nextMark.node.active) return;
    const beat = pulse(seconds, BECKON_HZ);
    fade(this.nextMark, 0.8 + 0.2 * beat);
    scaleTo(this.meteor.node, 1 + 0.1 * beat);
  }
}
