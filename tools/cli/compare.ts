// `sim --compare`: the tier times and score formulas side by side, and what the shipped tuning is like to play.
import { writeFileSync } from 'node:fs';
import type { BotRunReport } from '../../assets/scripts/core/bots/bot-run';
import type { BotName } from '../../assets/scripts/core/bots/skill';
import { CAREFUL } from '../../assets/scripts/core/bots/skills';
import { TIMINGS, TUNING } from '../../assets/scripts/core/tuning';
import { SCORINGS } from '../../assets/scripts/core/tuning-types';
import { TIMING_NAMES } from '../../assets/scripts/core/turret/timings';
import { UserError } from '../fault';
import { median } from '../median';
import { barChart } from './chart';
import { hasEarlyTriple, playBatch } from './sim';
import type { SeedOptions, SimOptions } from './sim';
import { formatTable } from './table';
import type { Row } from './table';

const HUMAN_LIKE: readonly BotName[] = ['novice', 'casual', 'expert'];
const BEST_HITS = [1, 2, 3, 4, 5];
const SACRIFICES = [1, 2, 4];
const NEVER = { slackMs: Infinity, sacrifices: 0 };

/** Ways to play, as changes to the casual bot. */
const STYLES: Readonly<Record<string, Partial<SeedOptions>>> = {
  overcharge: { daring: CAREFUL },
  match: { daring: NEVER },
  ...Object.fromEntries(TUNING.tiers.map(({ name }) => [`only ${name}`, { onlyTier: name }])),
};

const BATCHES =
  TIMING_NAMES.length * (SCORINGS.length * Object.keys(STYLES).length + HUMAN_LIKE.length) +
  HUMAN_LIKE.length * SACRIFICES.length;

type Play = (bot: BotName, changes?: Partial<SeedOptions>) => BotRunReport[];

const middle = (runs: readonly BotRunReport[], key: 'score' | 'seconds' | 'kills'): number =>
  Math.round(median(runs.map((run) => run[key])));
const share = (runs: readonly BotRunReport[], test: (run: BotRunReport) => boolean): string =>
  `${Math.round((100 * runs.filter(test).length) / runs.length)}%`;

/** Gives what the command prints. `progress` gets a line for each tenth of the work. */
export function compare(options: SimOptions & { chart?: string }, progress: (line: string) => void): string {
  const { target, difficulty, seeds, firstSeed, chart } = options;
  if (target === 'all' || difficulty === 'all') throw new UserError('--compare takes one target and one difficulty.');
  let played = 0;
  const play: Play = (bot, changes) => {
    const runs = playBatch({ target, difficulty, bot }, { seeds, firstSeed, ...changes });
    const [before, now] = [played, ++played].map((count) => Math.floor((10 * count) / BATCHES));
    if (now !== before) progress(`${10 * (now ?? 0)}% of ${BATCHES * seeds} runs`);
    return runs;
  };

  const scores = TIMING_NAMES.flatMap((timing) =>
    SCORINGS.map((scoring) => ({
      timing,
      scoring,
      byStyle: Object.entries(STYLES).map(
        ([style, changes]) => [style, middle(play('casual', { timing, scoring, ...changes }), 'score')] as const,
      ),
    })),
  );
  if (chart !== undefined) {
    const groups = scores.map(({ timing, scoring, byStyle }) => ({
      row: `${scoring} formula`,
      name: `${timing} times`,
      bars: byStyle,
    }));
    writeFileSync(chart, barChart('Median score of the casual bot, by way of playing', groups));
  }
  const lengths = TIMING_NAMES.map((timing) => ({
    timing,
    byBot: HUMAN_LIKE.map((bot) => ({ bot, runs: play(bot, { timing }) })),
  }));
  const shipped = lengths.find(({ timing }) => timing === 'standard')?.byBot ?? [];

  const sections: [string, Row[]][] = [
    [
      'Median score of the casual bot, by way of playing',
      scores.map(({ timing, scoring, byStyle }) => ({ timing, scoring, ...Object.fromEntries(byStyle) })),
    ],
    [
      'Median seconds, and casual runs with an early triple',
      lengths.map(({ timing, byBot }) => ({
        timing,
        ms: TIMINGS[timing].join('/'),
        ...Object.fromEntries(byBot.map(({ bot, runs }) => [bot, middle(runs, 'seconds')])),
        triple: share(byBot.find(({ bot }) => bot === 'casual')?.runs ?? [], hasEarlyTriple),
      })),
    ],
    ['Kills to misses, and the spread of BEST HIT', shipped.map(({ bot, runs }) => runRow(bot, runs))],
    [
      'Mean change in score from letting S meteors go to reach XL, its 95% margin, and runs better:worse',
      shipped.map(({ bot, runs }) => sacrificeRow(bot, runs, play)),
    ],
  ];
  return [
    ...sections.map(([title, rows]) => `${title}\n\n${formatTable(rows)}`),
    `${seeds} bot runs for each figure, from seed ${firstSeed}: ${target}, ${difficulty}, laser.`,
  ].join('\n\n');
}

function runRow(bot: BotName, runs: readonly BotRunReport[]): Row {
  const most = BEST_HITS.length;
  return {
    bot,
    kills: middle(runs, 'kills'),
    'per miss': median(runs.map(({ kills, misses }) => kills / misses)).toFixed(1),
    ...Object.fromEntries(
      BEST_HITS.map((hit) => [
        `×${hit}${hit === most ? '+' : ''}`,
        share(runs, (run) => Math.min(most, run.bestHit) === hit),
      ]),
    ),
  };
}

/** Seed by seed, against the same bot letting none go. */
function sacrificeRow(bot: BotName, control: readonly BotRunReport[], play: Play): Row {
  const changes = SACRIFICES.map((sacrifices) => {
    const runs = play(bot, { daring: { ...CAREFUL, sacrifices } });
    const gains = runs.map(({ score }, place) => score - (control[place]?.score ?? 0));
    const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
    const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / Math.max(1, gains.length - 1);
    const margin = Math.round(1.96 * Math.sqrt(variance / gains.length));
    const [better, worse] = [1, -1].map((sign) => gains.filter((gain) => Math.sign(gain) === sign).length);
    return [
      `up to ${sacrifices}`,
      `${mean > 0 ? '+' : ''}${Math.round(mean)} ± ${margin} (${better}:${worse})`,
    ] as const;
  });
  return { bot, ...Object.fromEntries(changes) };
}
