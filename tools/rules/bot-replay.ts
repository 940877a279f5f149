import type { RunSetup } from '../../assets/scripts/app/rules/run-setup';
import { RunLog } from '../../assets/scripts/app/runs/run-log';
import { Bot } from '../../assets/scripts/core/bots/bot';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import type { BotName } from '../../assets/scripts/core/bots/skills';
import { Random } from '../../assets/scripts/core/random';

/** With the shipped ramps no run comes near this; a flat tuning could go on for ever. */
const LONGEST_SECONDS = 300;
const WANDER_PX = 6;

/** A bot's run as a player's would be logged. For `restlessSeconds` its finger also wanders, as a real one does. */
export function logBotRun(setup: RunSetup, bot: BotName, restlessSeconds = 0): RunLog {
  const log = new RunLog(setup);
  const { run } = log;
  const player = new Bot(run, { skill: SKILLS[bot], seed: setup.seed });
  const random = new Random(setup.seed);
  while (!run.isOver && run.seconds < LONGEST_SECONDS) {
    const input = player.act();
    const { step, trigger } = run;
    if (input) run.feed(input);
    else if (trigger.isCharging && run.seconds < restlessSeconds) {
      const [x, y] = [random.whole(-WANDER_PX, WANDER_PX), random.whole(-WANDER_PX, WANDER_PX)];
      run.feed({ step, kind: 'aim', x: trigger.aim.x + x, y: trigger.aim.y + y });
    }
    log.note(run.advance());
  }
  return log;
}
