import { _decorator, Sprite } from 'cc';
import { meteorLookOf } from '../../app/meteors/all-looks';
import { PICTURE_DIAMETERS } from '../../app/meteors/meteor-look';
import { lengthOf } from '../../core/field';
import { meteorNumbers } from '../../core/kinds';
import type { Announcement } from '../../core/meteors/meteor';
import type { Run } from '../../core/run';
import { groundY } from '../../core/turret/turrets';
import { FieldLayer } from '../common/FieldLayer';
import { progress, pulse } from '../common/motion';
import { boxOf, fade, placeInField, pointAlong, scaleTo, tint } from '../common/nodes';
import { showEach } from '../common/pool';

const { ccclass, property } = _decorator;

/** A lane is drawn out to the ground in this share of its warning. */
const REACHING_SHARE = 0.3;
/** What comes from above the field is shown where the HUD does not hide it. */
const HIGHEST_GHOST_Y = 190;

function dueShare({ fromStep, dueStep }: Announcement, { step }: Run): number {
  return progress(step - fromStep, dueStep - fromStep);
}

/** Shows what has been announced: the ghost of each meteor that is about to come, and a comet's lane. */
@ccclass('Arrivals')
export class Arrivals extends FieldLayer {
  @property({ type: [Sprite], tooltip: 'The last is copied if more are needed' }) private lanes: Sprite[] = [];
  @property({ type: [Sprite], tooltip: 'The last is copied if more are needed' }) private ghosts: Sprite[] = [];

  draw(): void {
    const run = this.live?.run;
    const all = run && !run.isOver ? run.announced : [];
    const withLanes = all.filter(({ spawn }) => meteorLookOf(spawn.size).hasLane);
    showEach(this.lanes, Sprite, withLanes, (lane, own) => run && this.drawLane(lane, own, run));
    showEach(this.ghosts, Sprite, all, (ghost, own) => run && this.drawGhost(ghost, own, run));
  }

  private drawLane(lane: Sprite, announcement: Announcement, run: Run): void {
    const { x, y, drift = 0, size } = announcement.spawn;
    const slant = lengthOf(drift, 1);
    const reached = progress(dueShare(announcement, run), REACHING_SHARE);
    placeInField(lane.node, x, y);
    pointAlong(lane.node, { x: drift / slant, y: 1 / slant });
    boxOf(lane.node).height = reached * slant * (groundY(run.tuning) - y);
    tint(lane, meteorLookOf(size).colour(this.palette), 0.3 + 0.2 * pulse(this.seconds, 3));
  }

  private drawGhost(ghost: Sprite, announcement: Announcement, run: Run): void {
    const { x, y, size, drift = 0 } = announcement.spawn;
    const shownY = Math.max(y, HIGHEST_GHOST_Y);
    const share = dueShare(announcement, run);
    const sidePx = 2 * PICTURE_DIAMETERS * meteorNumbers(size, run.tuning).radiusPx;
    ghost.spriteFrame = this.art.bodyOf(size);
    placeInField(ghost.node, x + drift * (shownY - y), shownY);
    scaleTo(ghost.node, ((0.4 + 0.6 * share) * sidePx) / boxOf(ghost.node).width);
    fade(ghost, 0.25 + 0.3 * share + 0.2 * pulse(this.seconds, 3));
  }
}
