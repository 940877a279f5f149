// Plays a level in a built package with nothing but a finger. A bot works out the touches on a twin of the run.
import { aimOfFinger } from '../../assets/scripts/app/play/thumb-aim';
import { settingsOf } from '../../assets/scripts/app/rules/run-setup';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import { starsEarned } from '../../assets/scripts/core/campaign/stars';
import { Run } from '../../assets/scripts/core/run';
import { baseOf } from '../../assets/scripts/core/turret/turrets';
import { botForLevel, LONGEST_LEVEL_SECONDS } from '../../tools/bots/level-run';
import { setupOfLevel } from '../../tools/levels/bot-play';
import { gameIn } from '../hosts/sight';

const STEP_MS = 1000 / 120;
/** The game counts no more of one frame. */
const MOST_STEPS_A_FRAME = 6;
/** A finger comes down here, where no button lies, and then slides to its aim. */
const CLEAR_PLACE = { x: 360, y: 800 };
/** The tap that starts a level, and the wait after it, are over by the first of these. */
const FIRST_STEPS = [48, 60, 72, 84, 96, 108, 120];
const PHASES = { press: 'start', aim: 'move', release: 'end', cancel: 'cancel' };

function planTouches(level, target, firstStep: number) {
  const run = new Run(settingsOf(setupOfLevel(level, target)));
  const bot = botForLevel(run, level, { skill: SKILLS.limit, seed: 0 });
  const touches = [];
  const give = (kind, finger) => {
    const { x, y } = aimOfFinger(finger, baseOf(run.tuning));
    run.feed({ step: run.step, kind, x: Math.round(x), y: Math.round(y) });
    touches.push({ step: run.step, phase: PHASES[kind], x: finger.x, y: finger.y, shots: run.shots });
  };
  while (!run.isOver && run.seconds < LONGEST_LEVEL_SECONDS) {
    const input = run.step >= firstStep && bot.act();
    if (input && input.kind === 'press') give('press', CLEAR_PLACE);
    if (input) give(input.kind === 'press' ? 'aim' : input.kind, input);
    run.advance();
  }
  // Only the last aim before a shot matters.
  const needed = touches.filter(({ phase, shots }, place) => {
    const next = touches[place + 1];
    return !(phase === 'move' && next?.phase === 'move' && next.shots === shots);
  });
  return { touches: needed, misses: run.misses, stars: starsEarned(level, run).filter(Boolean).length };
}

/** As a player would, the bot tries again, a moment later, until it has all three stars. */
export function bestPlan(level, target) {
  let best;
  for (const firstStep of FIRST_STEPS) {
    const plan = planTouches(level, target, firstStep);
    if (!best || plan.stars > best.stars) best = plan;
    if (best.stars === 3) break;
  }
  return best;
}

/** From the level's brief on Normal to its result. `onFrame` is called after each frame of play. */
export async function playPlan({ handset, host, player }, { touches }, onFrame = () => undefined) {
  await player.press('Invitation');
  const { run } = gameIn(handset.scope.cc).playfield.live;
  let field;
  // The field slides while a launch's notice goes, so for the first seconds its place is read anew.
  const placeOf = async ({ x, y }) => {
    if (!field || run.seconds < 6) field = (await player.find('Field')).box;
    const scale = (field.right - field.left) / 720;
    return [field.left + x * scale, field.top + y * scale];
  };
  for (const touch of touches) {
    while (run.step < touch.step && !run.isOver) {
      handset.clock.frame(STEP_MS * Math.min(MOST_STEPS_A_FRAME, touch.step - run.step - 0.1));
      onFrame();
    }
    host.touch(touch.phase, ...(await placeOf(touch)));
  }
  await player.awaitResult();
  for (const id of host.fingers.keys()) host.touch('end', ...(await placeOf(CLEAR_PLACE)), id);
}
