// `levels`: lets the bots prove the campaign.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../fault';
import { campaignClaims, faultsOfLevel, percent } from '../levels/claims';
import { curveChart } from '../levels/curve';
import { chosenLevels } from '../levels/level-files';
import { measureLevel } from '../levels/measure-level';
import type { LevelFigures } from '../levels/measure-level';
import { Project } from '../project/project';
import { seedsFrom } from './sim';

export interface LevelsOptions {
  readonly level: number | 'all';
  readonly seeds: number;
  readonly firstSeed: number;
  readonly chart: string;
}

const BAR_CHARS = 20;

function lineOf({ number, level, casualShare, limit }: LevelFigures, lastNumber: number): string {
  const bar = '#'.repeat(Math.round(BAR_CHARS * casualShare)).padEnd(BAR_CHARS, '.');
  const name = `${String(number).padStart(3)}/${lastNumber} ${level.name.en.padEnd(20)} ${level.type.padEnd(7)}`;
  const best = `${limit.stars}/3 stars, ${Math.round(limit.seconds)} s, score ${limit.score}, shots ${limit.shots}, best hit ${limit.bestHit}`;
  return `${name} casual ${bar} ${percent(casualShare).padStart(4)}  limit ${best}`;
}

/** Prints each level's line as soon as it has been played. */
export function proveLevels(root: string, options: LevelsOptions, print: (line: string) => void): void {
  const files = chosenLevels(new Project(root), options.level);
  const seeds = seedsFrom(options.firstSeed, options.seeds);
  let failures = 0;
  const all = files.map((file) => {
    const figures = measureLevel(file, seeds);
    const faults = faultsOfLevel(figures);
    print(lineOf(figures, files.at(-1)?.number ?? 0));
    for (const fault of faults) print(`FAILED ${file.file}: ${fault}`);
    failures += faults.length;
    return figures;
  });
  if (options.level === 'all') {
    const claims = campaignClaims(all);
    for (const { holds, words } of claims) print(`${holds ? 'ok    ' : 'FAILED'} ${words}`);
    failures += claims.filter(({ holds }) => !holds).length;
    mkdirSync(dirname(options.chart), { recursive: true });
    writeFileSync(options.chart, curveChart(all));
    print(`The difficulty curve is in ${options.chart}.`);
  }
  if (failures > 0) throw new UserError(`${failures} failed, over ${seeds.length} tries of each level.`);
  print(`All holds, over ${seeds.length} tries of each level from seed ${options.firstSeed}.`);
}
