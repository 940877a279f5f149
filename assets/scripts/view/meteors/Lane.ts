import { _decorator, Component, Sprite } from 'cc';
import { lengthOf, TURRET } from '../../core/field';
import type { Convoy } from '../../core/meteors/meteor';
import type { Run } from '../../core/run';
import { progress, pulse } from '../common/motion';
import { boxOf, fade, placeInField, pointAlong } from '../common/nodes';

const { ccclass, property } = _decorator;

const FADE_SECONDS = 0.25;

/** Lights a convoy's path. */
@ccclass('Lane')
export class Lane extends Component {
  @property(Sprite) private strip: Sprite = null!;

  private convoy: Convoy = null!;
  private litSeconds = 0;
  private lastWholeSeconds = 0;

  light(convoy: Convoy, seconds: number): void {
    this.convoy = convoy;
    this.litSeconds = this.lastWholeSeconds = seconds;
    const end = convoy.toward ?? TURRET;
    const dx = convoy.entryX - end.x;
    const lengthPx = lengthOf(dx, end.y);
    placeInField(this.strip.node, end.x, end.y);
    pointAlong(this.strip.node, { x: dx / lengthPx, y: -end.y / lengthPx });
    boxOf(this.strip.node).height = lengthPx;
  }

  /** False once the convoy is broken up and the lane has faded. */
  draw(run: Run, seconds: number): boolean {
    if (run.leftOf(this.convoy) > 1) this.lastWholeSeconds = seconds;
    const fadedOut = progress(seconds - this.lastWholeSeconds, FADE_SECONDS);
    const lit = progress(seconds - this.litSeconds, FADE_SECONDS) - fadedOut;
    fade(this.strip, lit * (0.75 + 0.25 * pulse(seconds, 1.6)));
    return fadedOut < 1;
  }
}
