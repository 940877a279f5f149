import { _decorator, Button, Label, Node, Sprite } from 'cc';
import { textWidthPx, WORD_AREA } from '../../app/play/clear-spots';
import { HintLabel } from '../../app/play/hint-label';
import { spotFor } from '../../app/progress/hint-spot';
import type { HintCue, ShotCue } from '../../app/progress/level-hint';
import type { Palette } from '../../app/themes/theme';
import { FIELD_WIDTH_PX } from '../../core/field';
import { directionTo, distanceBetween } from '../../core/geometry';
import type { Run } from '../../core/run';
import { turretsOf } from '../../core/turret/turrets';
import { FieldLayer } from '../common/FieldLayer';
import { pulse } from '../common/motion';
import { boxOf, placeInField, pointAlong, scaleTo, tint } from '../common/nodes';
import { showEach } from '../common/pool';

const { ccclass, property } = _decorator;

const PADDING_PX = 24;
const GAP_PX = 16;

/** Shows a level's hint: where to put the finger, which tier to charge, and when, or else the way to start again. */
@ccclass('HintGuide')
export class HintGuide extends FieldLayer<'lineup' | 'router'> {
  @property(Node) private guide: Node = null!;
  @property({ type: [Sprite], tooltip: 'From a turret. The last is copied if more are needed' })
  private lines: Sprite[] = [];
  @property(Node) private finger: Node = null!;
  @property(Sprite) private spot: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Closes on the spot as the moment comes' }) private ring: Sprite = null!;
  @property(Sprite) private plate: Sprite = null!;
  @property(Label) private words: Label = null!;
  @property({ type: Button, tooltip: 'Under the words, once a puzzle has gone wrong' })
  private restartButton: Button = null!;
  @property(Label) private restartLabel: Label = null!;

  private readonly label = new HintLabel();

  protected bind(): void {
    const { router, lineup } = this.game;
    const restart = (): void => router.press(router.shows, () => lineup.run?.again());
    this.restartButton.node.on(Button.EventType.CLICK, () => this.guarded(restart));
    this.restartLabel.string = this.text('restart');
  }

  draw(): void {
    const { router, lineup } = this.game;
    const current = router.screen === 'play' ? lineup.run : null;
    const cue = current?.hint?.cue();
    this.guide.active = Boolean(cue);
    if (!current || !cue) return;
    const { run } = current.taped;
    this.finger.active = cue.advice !== 'restart';
    this.restartButton.node.active = cue.advice === 'restart';
    if (cue.advice === 'restart') this.drawRestart(cue, run);
    else this.drawShot({ ...cue, point: spotFor(cue.point, turretsOf(run.tuning)) }, run);
  }

  private drawShot(cue: ShotCue, run: Run): void {
    const { point, tier, advice, waitShare } = cue;
    const colour = advice === 'release' ? this.palette.chipSpark : this.palette.tiers[tier];
    showEach(this.lines, Sprite, turretsOf(run.tuning), (line, turret) => {
      placeInField(line.node, turret.x, turret.y);
      pointAlong(line.node, directionTo(point, turret));
      boxOf(line.node).height = distanceBetween(point, turret);
      tint(line, colour, 0.45);
    });
    placeInField(this.finger, point.x, point.y);
    tint(this.spot, colour);
    tint(this.ring, colour, 1 - 0.6 * waitShare);
    scaleTo(this.ring.node, 1 + 2.5 * waitShare + 0.15 * pulse(this.seconds, 1.5));

    this.say(this.text(advice, { tier }), advice === 'release' ? colour : this.palette.gold);
    // The same room for holding and for letting go, so that the words change where the player is looking.
    const halfWidthPx = this.halfWidthOf(advice === 'hintWait' ? this.words.string : this.text('hold', { tier: 'XL' }));
    const place = this.label.placeFor(cue, { halfWidthPx, halfHeightPx: boxOf(this.plate.node).height / 2 }, run);
    this.plate.node.active = place !== undefined;
    if (place) placeInField(this.plate.node, place.x, place.y);
  }

  private drawRestart(cue: HintCue, run: Run): void {
    for (const line of this.lines) line.node.active = false;
    this.say(this.text('hintLost'), this.palette.gold);
    const [plate, button] = [boxOf(this.plate.node), boxOf(this.restartButton.node)];
    const halfHeightPx = (plate.height + GAP_PX + button.height) / 2;
    const size = { halfWidthPx: Math.max(plate.width, button.width) / 2, halfHeightPx };
    // The way on is shown even in a field that has no room for it.
    const { x, y } = this.label.placeFor(cue, size, run) ?? {
      x: FIELD_WIDTH_PX / 2,
      y: WORD_AREA.bottomY - halfHeightPx,
    };
    this.plate.node.active = true;
    placeInField(this.plate.node, x, y - halfHeightPx + plate.height / 2);
    placeInField(this.restartButton.node, x, y + halfHeightPx - button.height / 2);
  }

  private say(words: string, colour: Palette['gold']): void {
    this.words.string = words;
    boxOf(this.plate.node).width = 2 * this.halfWidthOf(words);
    tint(this.plate, colour, 0.85);
  }

  private halfWidthOf(words: string): number {
    return textWidthPx(words, this.words.fontSize) / 2 + PADDING_PX;
  }
}
