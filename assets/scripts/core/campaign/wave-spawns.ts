import type { Point } from '../field';
import { directionAt, sineOf, turned } from '../geometry';
import { ownNumbers } from '../kinds';
import type { Spawn } from '../meteors/meteor';
import type { Tuning } from '../tuning-types';
import { groundY } from '../turret/turrets';
import { LEVEL_PX_PER_SECOND } from './level';
import type { Cell, Level, LevelWave } from './level';

export interface DueSpawn {
  readonly spawn: Spawn;
  /** It comes when the sky has fallen this far. */
  readonly skyPx: number;
}

/** Every meteor of a level's waves, in the order in which they come. */
export function spawnsOf({ waves, speed }: Level, tuning: Tuning): DueSpawn[] {
  const skyPxPerSecond = speed * LEVEL_PX_PER_SECOND;
  const all = waves.reduce(
    (due: DueSpawn[], wave) => due.concat(wave.cells.map((cell) => dueOf(cell, wave, skyPxPerSecond, tuning))),
    [],
  );
  // The place settles ties, because older JavaScript engines do not sort stably.
  return all.slice().sort((a, b) => a.skyPx - b.skyPx || all.indexOf(a) - all.indexOf(b));
}

function dueOf(cell: Cell, wave: LevelWave, skyPxPerSecond: number, tuning: Tuning): DueSpawn {
  const { kindId: size, acrossPx, abovePx, arrowDegrees } = cell;
  const facing = arrowDegrees === undefined ? undefined : directionAt(arrowDegrees / 360);
  const common = { size, x: wave.x + acrossPx, facing, path: pathOf(cell, wave, skyPxPerSecond) };
  const wavePx = wave.atSeconds * skyPxPerSecond;
  if (wave.y !== null) return { spawn: { ...common, y: wave.y - abovePx, speed: 0, warningMs: 0 }, skyPx: wavePx };
  const speed = wave.speed * (ownNumbers(size, tuning).speed ?? 1);
  const drift = (wave.towardX - wave.x) / groundY(tuning);
  return { spawn: { ...common, y: 0, speed, drift }, skyPx: wavePx + abovePx / speed };
}

function pathOf({ acrossPx, abovePx }: Cell, wave: LevelWave, skyPxPerSecond: number): Spawn['path'] {
  const { swayPx, isRing, periodSeconds, speed } = wave;
  if (swayPx === 0 && !isRing) return undefined;
  // A falling wave sways by how far its bottom row has come, so that its rows keep together at any speed.
  const periodPx = periodSeconds * skyPxPerSecond * speed;
  return ({ x, y }, ageSeconds): Point => {
    const turns = wave.y === null ? (y + abovePx) / periodPx : ageSeconds / periodSeconds;
    const swayedX = x + swayPx * sineOf(turns);
    if (!isRing) return { x: swayedX, y };
    const out = turned({ x: acrossPx, y: -abovePx }, turns);
    return { x: swayedX - acrossPx + out.x, y: y + abovePx + out.y };
  };
}
