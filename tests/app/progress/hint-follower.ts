import { spotFor } from '../../../assets/scripts/app/progress/hint-spot';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX } from '../../../assets/scripts/core/field';
import { turretsOf } from '../../../assets/scripts/core/turret/turrets';
import { startCampaign } from '../../support/campaign';

const POINTS_PER_PX = 375 / FIELD_WIDTH_PX;
const LONGEST_SECONDS = 240;

/** Opens a level on Normal by its brief's hint button. */
export function startWithHint(id: number, target = 'wechat') {
  const rig = startCampaign(target);
  rig.game.campaign.brief(id);
  rig.wait(0.5);
  rig.game.runStarter.start(rig.game.lineup.briefed, { hasHint: true });
  return rig;
}

/**
 * Plays the level that is on as someone who sees only the hint, and sees it late. Their finger is on the spot while the
 * words say to hold, and off the glass at any other time. `watch` is given what each frame shows.
 */
export function followHint({ game, host }, { lateMs = 250, framesPerSecond = 60, watch = (_cue) => undefined } = {}) {
  const { hint, live } = game.lineup.run;
  const { touch } = game.platform;
  const sights = Array.from({ length: Math.round((lateMs * framesPerSecond) / 1000) }, () => null);
  let finger = null;
  for (let frame = 0; frame < LONGEST_SECONDS * framesPerSecond && !live.run.isOver; frame++) {
    host.clock.frame();
    game.frame(1 / framesPerSecond);
    const cue = hint.cue();
    watch(cue);
    sights.push(cue?.advice === 'hold' ? { ...spotFor(cue.point, turretsOf(live.run.tuning)) } : null);
    const spot = sights.shift();
    const next = spot && fingerOn(spot);
    if (next && finger) touch.move(next);
    else if (next) touch.start(next);
    else if (finger) touch.end(finger);
    finger = next;
  }
  return live.run;
}

function fingerOn(spot) {
  const x = Math.min(FIELD_WIDTH_PX, Math.max(0, spot.x));
  const y = Math.min(FIELD_HEIGHT_PX, Math.max(0, spot.y));
  return { id: 1, x, y, edgeGapPt: Math.min(x, FIELD_WIDTH_PX - x) * POINTS_PER_PX };
}
