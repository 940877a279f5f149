import type { RunEvent } from '../events';
import { Run } from '../run';
import type { RunSettings } from '../run';
import { Bot } from './bot';
import type { BotSettings } from './first-bot';

/** With the shipped ramps no run comes near this; a flat tuning could go on for ever. */
const LONGEST_RUN_SECONDS = 3600;

export interface BotRunReport {
  readonly seed: number;
  readonly seconds: number;
  readonly score: number;
  readonly kills: number;
  readonly misses: number;
  /** The most kills by one shot. */
  readonly bestHit: number;
  /** How many meteors came before the first one that was missed. */
  readonly cleanMeteors: number;
  readonly firstTripleSeconds: number | null;
  /** Only in a mode that can be won. */
  readonly won?: boolean;
  /** Only in a mode that has bosses. */
  readonly bossesMet?: number;
  readonly bossesBeaten?: number;
  readonly firstBossBeaten?: boolean;
}

/** Lets a bot play one run to its end. */
export function playBotRun(settings: RunSettings & BotSettings, watch?: (event: RunEvent) => void): BotRunReport {
  const run = new Run(settings);
  const bot = new Bot(run, settings);
  let cleanMeteors: number | null = null;
  let firstTripleSeconds: number | null = null;
  let firstBossBeaten = false;
  while (!run.isOver && run.seconds < LONGEST_RUN_SECONDS) {
    const input = bot.act();
    if (input) run.feed(input);
    for (const event of run.advance()) {
      watch?.(event);
      if (event.kind === 'miss') cleanMeteors ??= event.meteor.id > 0 ? event.meteor.id - 1 : run.kills;
      if (event.kind === 'shot' && event.shot.kills >= 3) firstTripleSeconds ??= run.seconds;
    }
    if (run.fight?.met === 1 && run.fight.beaten === 1) firstBossBeaten = true;
  }
  const { seconds, score, kills, misses } = run;
  const bestHit = run.bestShot?.kills ?? 0;
  return {
    seed: settings.seed,
    seconds,
    score,
    kills,
    misses,
    bestHit,
    cleanMeteors: cleanMeteors ?? kills,
    firstTripleSeconds,
    ...(run.mode.isWon && { won: run.outcome === 'won' }),
    ...(run.fight && { bossesMet: run.fight.met, bossesBeaten: run.fight.beaten, firstBossBeaten }),
  };
}
