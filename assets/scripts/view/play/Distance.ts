import { _decorator, Node, Sprite } from 'cc';
import { blend } from '../../app/themes/colour';
import { FieldLayer } from '../common/FieldLayer';
import { progress } from '../common/motion';
import { placeInField, tint } from '../common/nodes';

const { ccclass, property } = _decorator;

/** It moves so slowly that a few times a second looks like every frame. */
const MOVES_PER_SECOND = 15;
/** The dust has taken the nebula's colour by the first of these, and the colour of danger by the second. */
const NEBULA_SECONDS = 35;
const DANGER_SECONDS = 80;
const MOON = { from: { x: 610, y: 40 }, by: { x: -190, y: 860 }, seconds: 110 };
const FLEET = { from: { x: 130, y: 840 }, by: { x: 800, y: -120 }, seconds: 100, lapsAtPx: -260 };
/** Back at the title, the sky returns this many times as fast as it changed. */
const RETURN_RATE = 60;

/** What lies far behind the field. It changes as a run goes on. */
@ccclass('Distance')
export class Distance extends FieldLayer {
  @property(Sprite) private dust: Sprite = null!;
  @property(Node) private moon: Node = null!;
  @property(Node) private fleet: Node = null!;

  private skySeconds = 0;
  private movedSeconds = -Infinity;

  draw(): void {
    const { seconds, palette } = this;
    const runSeconds = this.game.playfield.live?.run.seconds ?? 0;
    const sinceSeconds = seconds - this.movedSeconds;
    if (sinceSeconds < 1 / MOVES_PER_SECOND && runSeconds > this.skySeconds - 1) return;
    this.movedSeconds = seconds;
    const age = (this.skySeconds = Math.max(runSeconds, this.skySeconds - RETURN_RATE * sinceSeconds));

    // In whole steps, since each new colour is kept once it has been read.
    const danger = Math.round(32 * progress(age - NEBULA_SECONDS, DANGER_SECONDS - NEBULA_SECONDS)) / 32;
    tint(this.dust, blend(palette.nebula, palette.danger, danger), 0.08 + 0.36 * progress(age, 1.3 * NEBULA_SECONDS));
    const fallen = progress(age, MOON.seconds);
    placeInField(this.moon, MOON.from.x + MOON.by.x * fallen, MOON.from.y + MOON.by.y * fallen);
    const lapShare = (FLEET.from.x - FLEET.lapsAtPx) / FLEET.by.x;
    const flown = ((age / FLEET.seconds + lapShare) % (1 + lapShare)) - lapShare;
    placeInField(this.fleet, FLEET.from.x + FLEET.by.x * flown, FLEET.from.y + FLEET.by.y * flown);
  }
}
