import { LAST_SEED } from '../../assets/scripts/app/rules/run-setup';
import { playBotRun } from '../../assets/scripts/core/bots/bot-run';
import type { BotRunReport } from '../../assets/scripts/core/bots/bot-run';
import type { BotName, Daring } from '../../assets/scripts/core/bots/skill';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import { DIFFICULTIES } from '../../assets/scripts/core/difficulty';
import type { Difficulty } from '../../assets/scripts/core/difficulty';
import { modeNamed } from '../../assets/scripts/core/modes/all-modes';
import type { ModeId } from '../../assets/scripts/core/modes/mode';
import { TUNING, withTiming } from '../../assets/scripts/core/tuning';
import type { Scoring, TierName } from '../../assets/scripts/core/tuning-types';
import type { Timing } from '../../assets/scripts/core/turret/timings';
import { weaponNamed, WEAPONS } from '../../assets/scripts/core/weapons/all-weapons';
import { paceOf, PROFILES } from '../../assets/scripts/platform/profiles';
import type { Target } from '../../assets/scripts/platform/profiles';
import { TARGET_NAMES } from '../build/targets';
import { UserError } from '../fault';
import { median } from '../median';
import { formatTable } from './table';
import type { Row } from './table';

export const BOT_NAMES = Object.keys(SKILLS) as BotName[];
export const WEAPON_NAMES = WEAPONS.map(({ name }) => name);
export const ONE_BATCH_ONLY =
  '--json lists the runs of one target, difficulty, bot and weapon, so it cannot go with "all".';
const EARLY_TRIPLE_SECONDS = 30;

interface Batch {
  readonly target: Target;
  readonly difficulty: Difficulty;
  readonly bot: BotName;
  readonly weapon?: string;
}

export interface SeedOptions {
  readonly mode?: ModeId;
  readonly timing?: Timing;
  readonly scoring?: Scoring;
  readonly onlyTier?: TierName;
  readonly daring?: Daring;
  readonly seeds: number;
  readonly firstSeed: number;
}

export type SimOptions = SeedOptions & { readonly [Key in keyof Batch]-?: Batch[Key] | 'all' } & {
  readonly json?: boolean;
};

export function each<T extends string>(chosen: T | 'all', all: readonly T[]): readonly T[] {
  return chosen === 'all' ? all : [chosen];
}

export function seedsFrom(firstSeed: number, count: number): number[] {
  if (firstSeed + count - 1 > LAST_SEED) throw new UserError(`Seeds end at ${LAST_SEED}. Give a lower --first-seed.`);
  return Array.from({ length: count }, (_, place) => firstSeed + place);
}

export function playBatch({ target, difficulty, bot, weapon }: Batch, options: SeedOptions): BotRunReport[] {
  const {
    mode = 'endless',
    timing = 'standard',
    scoring = TUNING.scoring,
    onlyTier,
    daring,
    seeds,
    firstSeed,
  } = options;
  const settings = {
    mode: modeNamed(mode),
    pace: paceOf(PROFILES[target], mode, difficulty),
    tuning: { ...withTiming(timing), scoring },
    weapon: weaponNamed(weapon),
    skill: SKILLS[bot],
    onlyTier,
    daring,
  };
  return seedsFrom(firstSeed, seeds).map((seed) => playBotRun({ ...settings, seed }));
}

/** What the `sim` command prints. */
export function simulate(options: SimOptions): string {
  const batches = each(options.target, TARGET_NAMES).flatMap((target) =>
    each(options.difficulty, DIFFICULTIES).flatMap((difficulty) =>
      each(options.bot, BOT_NAMES).flatMap((bot) =>
        each(options.weapon, WEAPON_NAMES).map((weapon) => ({ target, difficulty, bot, weapon })),
      ),
    ),
  );
  if (options.json) {
    if (batches.length > 1) throw new UserError(ONE_BATCH_ONLY);
    return JSON.stringify(batches.flatMap((batch) => playBatch(batch, options)));
  }
  return [
    formatTable(batches.map((batch) => summarise(batch, playBatch(batch, options)))),
    '',
    `Medians of ${options.seeds} bot runs from seed ${options.firstSeed}${options.onlyTier ? `, firing only ${options.onlyTier}` : ''}.`,
    `clean: runs with no miss in the first ${TUNING.guard.meteors} meteors. triple: runs with three kills in one shot by ${EARLY_TRIPLE_SECONDS} s.`,
  ].join('\n');
}

export function hasEarlyTriple({ firstTripleSeconds }: BotRunReport): boolean {
  return (firstTripleSeconds ?? Infinity) <= EARLY_TRIPLE_SECONDS;
}

function summarise(batch: Batch, runs: readonly BotRunReport[]): Row {
  const middle = (pick: (run: BotRunReport) => number): number => Math.round(median(runs.map(pick)));
  const count = (test: (run: BotRunReport) => boolean): string => `${runs.filter(test).length}/${runs.length}`;
  return {
    ...batch,
    seconds: middle((run) => run.seconds),
    score: middle((run) => run.score),
    kills: middle((run) => run.kills),
    'best hit': middle((run) => run.bestHit),
    clean: count((run) => run.cleanMeteors >= TUNING.guard.meteors),
    triple: count(hasEarlyTriple),
    ...(runs[0]?.won !== undefined && { won: count((run) => run.won === true) }),
    ...(runs[0]?.bossesMet !== undefined && {
      'met boss': count((run) => Boolean(run.bossesMet)),
      'beat first': count((run) => run.firstBossBeaten === true),
    }),
  };
}
