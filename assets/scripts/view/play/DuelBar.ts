import { _decorator, Component, Node, Sprite } from 'cc';
import { rivalScoreAt } from '../../app/formats/challenge';
import type { Challenge } from '../../app/formats/challenge';
import type { Palette } from '../../app/themes/theme';
import type { Run } from '../../core/run';
import { boxOf, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** In a challenge: the way to the rival's final score, how far the player has come, and where the rival was by now. */
@ccclass('DuelBar')
export class DuelBar extends Component {
  @property(Sprite) private fill: Sprite = null!;
  @property(Node) private rivalMark: Node = null!;

  draw({ score, seconds }: Run, rival: Challenge | null, palette: Palette): void {
    this.node.active = rival !== null;
    if (!rival) return;
    const theirs = rivalScoreAt(rival, seconds, score);
    const whole = Math.max(1, score, rival.score);
    this.fill.fillRange = score / whole;
    tint(this.fill, score > rival.score ? palette.gold : score >= theirs ? palette.chipSpark : palette.killSpark);
    this.rivalMark.setPosition((theirs / whole - 0.5) * boxOf(this.fill.node).width, this.rivalMark.position.y);
  }
}
