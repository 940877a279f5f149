import type { Level } from '../campaign/level';
import { levelSettings } from '../campaign/level-settings';
import { PuzzleSolver } from '../campaign/puzzle-solver';
import { starsEarned } from '../campaign/stars';
import type { RunInput } from '../input';
import { Run } from '../run';
import type { RunSettings } from '../run';
import type { BotSettings } from './first-bot';
import { LevelBot } from './level-bot';
import { PuzzleBot } from './puzzle-bot';

/** A level whose hovering meteors a bot cannot destroy would else go on for ever. */
export const LONGEST_LEVEL_SECONDS = 240;

export interface LevelReport {
  readonly seed: number;
  readonly won: boolean;
  readonly stars: number;
  readonly seconds: number;
  readonly score: number;
  readonly bestHit: number;
  readonly kills: number;
  readonly misses: number;
  readonly shots: number;
}

/** Tries of one puzzle may share a solver, which makes the later ones quick. */
export function botForLevel(
  run: Run,
  level: Level,
  settings: BotSettings,
  solver = new PuzzleSolver(level),
): { act(): RunInput | null } {
  return level.type === 'puzzle' ? new PuzzleBot(run, level, solver, settings) : new LevelBot(run, settings);
}

/** Lets a bot play a level to its end. The seed varies only the bot's errors. */
export function playLevel(
  level: Level,
  settings: BotSettings & Pick<RunSettings, 'pace' | 'tuning' | 'weapon'>,
  solver?: PuzzleSolver,
): LevelReport {
  const run = new Run(levelSettings(level, settings));
  const bot = botForLevel(run, level, settings, solver);
  while (!run.isOver && run.seconds < LONGEST_LEVEL_SECONDS) {
    const input = bot.act();
    if (input) run.feed(input);
    run.advance();
  }
  const { seconds, score, kills, shots, missesMade: misses } = run;
  const stars = starsEarned(level, run).filter(Boolean).length;
  const bestHit = run.bestShot?.kills ?? 0;
  return { seed: settings.seed, won: run.outcome === 'won', stars, seconds, score, bestHit, kills, misses, shots };
}
