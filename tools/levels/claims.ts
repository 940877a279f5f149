// What the bots' figures must show, of each level and of the whole campaign.
import { SECTORS } from '../../assets/scripts/core/campaign/sectors';
import { TIER_NAMES } from '../../assets/scripts/core/tuning-types';
import type { LevelFigures } from './measure-level';

type Range = readonly [least: number, most: number];

/** Shares of tries won. */
const SHARES = {
  novice: [0.8, 1],
  casual: [0.25, 1],
  boss: [0.4, 0.7],
  luck: [0, 0.1],
  firstSector: [0.8, 1],
  lastSector: [0.4, 0.65],
  oneTier: [0, 0.5],
} as const;
const SECONDS: Range = [20, 75];
const BIG_HIT = { kills: 10, levels: 12 };

export interface Claim {
  readonly holds: boolean;
  readonly words: string;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function shareClaim(who: string, share: number, [least, most]: Range): Claim {
  const wanted =
    most === 1
      ? `at least ${percent(least)}`
      : least === 0
        ? `at most ${percent(most)}`
        : `${percent(least)} to ${percent(most)}`;
  return { holds: share >= least && share <= most, words: `${who} ${percent(share)}, and should win ${wanted}` };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Only those that do not hold. */
export function faultsOfLevel({ level, limit, unfairOn, casualShare, noviceShare, puzzle }: LevelFigures): string[] {
  const [least, most] = SECONDS;
  const claims: (Claim | null)[] = [
    { holds: unfairOn.length === 0, words: `limit loses, or misses a star on Normal: ${unfairOn.join(', ')}` },
    shareClaim('casual wins', casualShare, level.type === 'boss' ? SHARES.boss : SHARES.casual),
    noviceShare === null ? null : shareClaim('novice wins', noviceShare, SHARES.novice),
    puzzle && shareClaim('random shots win', puzzle.luckShare, SHARES.luck),
    puzzle
      ? { holds: puzzle.isSolutionSound, words: solutionAdvice(puzzle.found) }
      : {
          holds: !limit.won || (limit.seconds >= least && limit.seconds <= most),
          words: `it lasts ${Math.round(limit.seconds)} s, and should last ${least} to ${most}`,
        },
  ];
  return claims.flatMap((claim) => (claim && !claim.holds ? claim.words : []));
}

function solutionAdvice(found: NonNullable<LevelFigures['puzzle']>['found']): string {
  if (!found) return 'no shots clear it with room for error';
  const shots = found.map(({ atSeconds, ...shot }) => ({ ...shot, at: Number(atSeconds.toFixed(2)) }));
  const goal = JSON.stringify({ shots: found.length });
  return `its solution does not meet its goal with room for error. Write "goal": ${goal}, "solution": ${JSON.stringify(shots)}`;
}

/** The casual bot's share of wins in each sector. */
export function sectorShares(all: readonly LevelFigures[]): number[] {
  return SECTORS.map((_, place) =>
    mean(all.filter(({ sector }) => sector === place + 1).map(({ casualShare }) => casualShare)),
  );
}

export function campaignClaims(all: readonly LevelFigures[]): Claim[] {
  const shares = sectorShares(all);
  const bigLevels = all.filter(({ limit }) => limit.bestHit >= BIG_HIT.kills).length;
  return [
    {
      holds: shares.every((share, place) => share < (shares[place - 1] ?? Infinity)),
      words: `casual wins ${shares.map(percent).join(', ')} by sector, and should win less in each`,
    },
    shareClaim('in the first sector casual wins', shares[0] ?? 0, SHARES.firstSector),
    shareClaim('in the last sector casual wins', shares.at(-1) ?? 0, SHARES.lastSector),
    ...TIER_NAMES.map((tier) => {
      const share = mean(all.flatMap(({ tierShares }) => tierShares?.[tier] ?? []));
      return shareClaim(`after the first sector, expert with only ${tier} wins`, share, SHARES.oneTier);
    }),
    {
      holds: bigLevels >= BIG_HIT.levels,
      words: `limit destroys ${BIG_HIT.kills} or more with one shot in ${bigLevels} levels, and should in at least ${BIG_HIT.levels}`,
    },
  ];
}
