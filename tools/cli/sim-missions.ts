import { SKILLS } from '../../assets/scripts/core/bots/skills';
import { UserError } from '../fault';
import { median } from '../median';
import { MISSION_TOOLS } from '../missions/mission-tools';
import type { MissionSim } from '../missions/mission-tools';
import { BOT_NAMES, seedsFrom } from './sim';
import type { SimOptions } from './sim';
import { formatTable } from './table';

export const SIMULATED_MISSIONS = MISSION_TOOLS.flatMap(({ kind, sim }) => (sim ? [{ kind, ...sim }] : []));

const RUN_FLAGS = {
  target: '--target',
  weapon: '--weapon',
  timing: '--timing',
  scoring: '--scoring',
  onlyTier: '--only-tier',
};

/** What `sim` prints for a side mission. `isGiven` tells a flag that was typed from its default. */
export function simulateMission(
  mission: MissionSim,
  options: SimOptions,
  isGiven: (flag: string) => boolean,
  warn: (message: string) => void,
): string {
  const { mode, bot, firstSeed, json } = options;
  const { levels, difficulties: own } = mission;
  const idle = Object.entries({ ...RUN_FLAGS, ...(!own && { difficulty: '--difficulty' }) }).filter(([name]) =>
    isGiven(name),
  );
  if (idle.length > 0) warn(`${mode} plays the same whatever is given for ${idle.map(([, flag]) => flag).join(', ')}.`);

  const count = levels && !isGiven('seeds') ? Math.max(1, levels - firstSeed + 1) : options.seeds;
  if (levels && (firstSeed < 1 || firstSeed + count - 1 > levels))
    throw new UserError(`In ${mode} the seed is the level's number, from 1 to ${levels}.`);
  const seeds = seedsFrom(firstSeed, count);
  const asked = isGiven('difficulty') ? options.difficulty : own?.[0];
  const difficulties = own ? own.filter((name) => asked === 'all' || name === asked) : [undefined];
  if (difficulties.length === 0) throw new UserError(`${mode} has no ${asked} difficulty. Give ${own?.join(' or ')}.`);

  const batches = difficulties.flatMap((difficulty) =>
    (bot === 'all' ? BOT_NAMES : [bot]).map((name) => ({ difficulty, name })),
  );
  if (json && batches.length > 1)
    throw new UserError('--json lists the rounds of one difficulty and bot, so it cannot go with "all".');
  const played = batches.map((batch) => ({
    ...batch,
    rounds: seeds.map((seed) => mission.play(seed, SKILLS[batch.name], batch.difficulty)),
  }));
  if (json) return JSON.stringify(played[0]?.rounds);
  const rows = played.map(({ difficulty, name, rounds }) => ({
    ...(difficulty && { difficulty }),
    bot: name,
    won: `${rounds.filter(({ won }) => won).length}/${count}`,
    seconds: Math.round(median(rounds.map(({ seconds }) => seconds))),
    score: Math.round(median(rounds.map(({ score }) => score))),
  }));
  return `${formatTable(rows)}\n\nMedians of ${count} bot rounds from ${levels ? 'level' : 'seed'} ${firstSeed}.`;
}
