import { _decorator, Component, Label, Node, Sprite } from 'cc';
import { goalLine } from '../../app/progress/level-wording';
import { levelSkyOf } from '../../core/campaign/level-mode';
import { meetsGoal } from '../../core/campaign/stars';
import type { Run } from '../../core/run';
import type { ViewStyle } from '../common/GameView';
import { tint } from '../common/nodes';

const { ccclass, property } = _decorator;

const URGENT_SECONDS = 10;

/** The HUD's line for a level: how its goal stands, and its waves to come, its boss or its shots. */
@ccclass('LevelBar')
export class LevelBar extends Component {
  @property(Sprite) private star: Sprite = null!;
  @property(Label) private goal: Label = null!;
  @property(Node) private gauge: Node = null!;
  @property(Sprite) private fill: Sprite = null!;
  @property({ type: Label, tooltip: 'Until the boss breaks through' }) private clock: Label = null!;
  @property({ type: [Sprite], tooltip: "A puzzle's, from the right" }) private shots: Sprite[] = [];

  draw(run: Run, { text, palette }: ViewStyle): void {
    const sky = levelSkyOf(run);
    this.node.active = sky !== null;
    if (!sky) return;
    const { level, boss, lastSecond, sentShare } = sky;
    const isMet = meetsGoal(level, run);
    this.goal.string = goalLine(level, run, text);
    tint(this.goal, isMet ? palette.gold : palette.quietText);
    tint(this.star, isMet ? palette.gold : palette.quietText, isMet ? 1 : 0.4);
    this.gauge.active = level.type !== 'puzzle';
    this.fill.fillRange = boss ? boss.healthShare : sentShare;
    tint(this.fill, boss ? palette.danger : palette.rim);
    const seconds = Math.max(0, Math.ceil(lastSecond - run.seconds));
    this.clock.string = boss ? text('secondsLeft', { seconds }) : '';
    tint(this.clock, seconds <= URGENT_SECONDS ? palette.danger : palette.text);
    this.shots.forEach((shot, place) => {
      shot.node.active = level.type === 'puzzle' && place < level.shots;
      tint(shot, palette.rim, place < level.shots - run.shots ? 1 : 0.2);
    });
  }
}
