import type { BotRunReport } from '../../assets/scripts/core/bots/bot-run';
import type { Skill } from '../../assets/scripts/core/bots/skill';
import { stepsIn } from '../../assets/scripts/core/clock';
import type { Point } from '../../assets/scripts/core/field';
import type { RunInput } from '../../assets/scripts/core/input';
import type { Round } from '../../assets/scripts/core/round';

/** Gives its input for the step that the round plays next. */
export type RoundBot = () => readonly RunInput[];

export interface BotRoundReport extends BotRunReport {
  readonly won: boolean;
}

/** A bot that has no move left would else wait for ever. */
const LONGEST_ROUND_SECONDS = 3600;

export function tapAt({ x, y }: Point, step: number): RunInput[] {
  const at = { step, x: Math.round(x), y: Math.round(y) };
  return [
    { ...at, kind: 'press' },
    { ...at, kind: 'release' },
  ];
}

/** Looks, moves its finger and taps, as fast as its skill allows. */
export function tapper(round: Round<unknown>, skill: Skill, choose: () => Point | undefined): RoundBot {
  const everySteps = stepsIn(skill.reactionMs + skill.moveMs + skill.pressAgainMs);
  return () => {
    const at = (round.step + 1) % everySteps === 0 ? choose() : undefined;
    return at ? tapAt(at, round.step) : [];
  };
}

/** Lets a bot play one round to its end. A hit is what one step adds to the round's count. */
export function playBotRound(seed: number, round: Round<unknown>, bot: RoundBot): BotRoundReport {
  let bestHit = 0;
  let cleanMeteors = 0;
  let firstTripleSeconds: number | null = null;
  while (!round.isOver && round.seconds < LONGEST_ROUND_SECONDS) {
    const killsBefore = round.kills;
    for (const input of bot()) round.feed(input);
    round.advance();
    bestHit = Math.max(bestHit, round.kills - killsBefore);
    if (bestHit >= 3) firstTripleSeconds ??= round.seconds;
    if (round.misses === 0) cleanMeteors = round.kills;
  }
  const { seconds, score, kills, misses, outcome } = round;
  return { seed, seconds, score, kills, misses, bestHit, cleanMeteors, firstTripleSeconds, won: outcome === 'won' };
}
