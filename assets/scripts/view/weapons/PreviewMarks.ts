import { _decorator, Sprite } from 'cc';
import { warningsOf } from '../../app/meteors/warnings';
import { FIELD_WIDTH_PX } from '../../core/field';
import type { Shot } from '../../core/shot/shot';
import { FieldLayer } from '../common/FieldLayer';
import { pulse } from '../common/motion';
import { placeInField, scaleTo, tint } from '../common/nodes';
import { showEach } from '../common/pool';

const { ccclass, property } = _decorator;

/** Marks each target on which the charged shot would be wasted, or do harm. */
@ccclass('PreviewMarks')
export class PreviewMarks extends FieldLayer<'lineup'> {
  @property({ type: [Sprite], tooltip: 'The last is copied if more are needed' }) private marks: Sprite[] = [];

  draw(preview: Shot | null): void {
    const warnings = preview && this.game.lineup.level ? warningsOf(preview) : [];
    showEach(this.marks, Sprite, warnings, (mark, { strike: { x, y, radiusPx }, picture, colour }) => {
      const offPx = 0.7 * radiusPx + 16;
      mark.spriteFrame = this.art.named(picture);
      tint(mark, this.palette[colour]);
      placeInField(mark.node, x + (x < FIELD_WIDTH_PX - 2 * offPx ? offPx : -offPx), y - offPx);
      scaleTo(mark.node, colour === 'danger' ? 1 + 0.2 * pulse(this.seconds, 3) : 1);
    });
  }
}
