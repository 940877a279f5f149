import { _decorator, Label, Node, Sprite } from 'cc';
import { textWidthPx } from '../../app/effects/clear-spots';
import { clamp, FIELD_WIDTH_PX } from '../../core/field';
import { directionTo, distanceBetween } from '../../core/geometry';
import { turretsOf } from '../../core/turrets';
import { pulse } from '../common/motion';
import { boxOf, placeInField, pointAlong, scaleTo, tint } from '../common/nodes';
import { showEach } from '../common/pool';
import { FieldLayer } from '../field/FieldLayer';

const { ccclass, property } = _decorator;

const PADDING_PX = 24;
const WORDS_BELOW_PX = 150;

/** Shows a level's hint: where to put the finger, which tier to charge, and when. */
@ccclass('HintGuide')
export class HintGuide extends FieldLayer<'router' | 'runStarter'> {
  @property(Node) private guide: Node = null!;
  @property({ type: [Sprite], tooltip: 'From a turret. The last is copied if more are needed' })
  private lines: Sprite[] = [];
  @property(Node) private finger: Node = null!;
  @property(Sprite) private spot: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Closes on the spot as the moment comes' }) private ring: Sprite = null!;
  @property(Sprite) private plate: Sprite = null!;
  @property(Label) private words: Label = null!;

  draw(): void {
    const { router, runStarter } = this.game;
    const current = router.screen === 'play' ? runStarter.current : null;
    const cue = current?.hint?.cue();
    this.guide.active = Boolean(cue);
    if (!current || !cue) return;
    const { point, tier, advice, waitShare } = cue;
    const colour = advice === 'release' ? this.palette.chipSpark : this.palette.tiers[tier];
    showEach(this.lines, Sprite, turretsOf(current.log.run.tuning), (line, turret) => {
      placeInField(line.node, turret.x, turret.y);
      pointAlong(line.node, directionTo(point, turret));
      boxOf(line.node).height = distanceBetween(point, turret);
      tint(line, colour, 0.45);
    });
    placeInField(this.finger, point.x, point.y);
    tint(this.spot, colour);
    tint(this.ring, colour, 1 - 0.6 * waitShare);
    scaleTo(this.ring.node, 1 + 2.5 * waitShare + 0.15 * pulse(this.seconds, 1.5));

    this.words.string = this.text(advice, { tier });
    const halfWidthPx = textWidthPx(this.words.string, this.words.fontSize) / 2 + PADDING_PX;
    boxOf(this.plate.node).width = 2 * halfWidthPx;
    tint(this.plate, advice === 'release' ? colour : this.palette.gold, 0.85);
    placeInField(this.plate.node, clamp(point.x, halfWidthPx, FIELD_WIDTH_PX - halfWidthPx), point.y + WORDS_BELOW_PX);
  }
}
