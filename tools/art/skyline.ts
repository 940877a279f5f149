import { BLACK, mix, plus, times } from './colours';
import type { Rgb } from './colours';
import { diceAt } from './noise';

export interface Skyline {
  readonly seed: number;
  /** In field pixels. */
  readonly towerPx: number;
  readonly windowPx: number;
  tallestAt(x: number): number;
  readonly wall: Rgb;
  /** The walls fade to this at their feet. */
  readonly mist: Rgb;
  readonly lamps: readonly Rgb[];
  readonly litShare: number;
  /** Its towers have broken tops, and no masts. */
  readonly isRuined?: boolean;
}

/** The light from a row of towers, `up` pixels above their feet. Null in the sky between them. */
export function towersAt(row: Skyline, x: number, up: number): Rgb | null {
  const { seed, towerPx, windowPx, wall, mist, lamps, litShare, isRuined } = row;
  const tower = Math.floor(x / towerPx);
  const dice = (part: number): number => diceAt(tower, part, seed);
  const [across, halfPx] = [x - (tower + 0.5) * towerPx, towerPx * (0.3 + 0.2 * dice(1))];
  const tallPx = row.tallestAt(tower * towerPx) * (0.3 + 0.7 * dice(2) ** 1.5);
  const column = Math.floor((across + halfPx) / windowPx);
  const broken = windowPx * diceAt(column, tower, seed) + (across + halfPx) * (dice(3) - 0.4);
  const stepped = Math.abs(across) > 0.6 * halfPx ? 0.22 * tallPx * Math.round(dice(3)) : 0;
  const topPx = tallPx - (isRuined ? broken : stepped);
  const lamp = lamps[Math.floor(dice(4) * lamps.length)] ?? BLACK;
  if (!isRuined && dice(5) > 0.55 && Math.abs(across) < 0.6 && up > topPx && up < topPx + 10)
    return up > topPx + 8 ? times(lamp, 2) : times(wall, 2.4);
  if (Math.abs(across) > halfPx || up > topPx) return null;
  // The left face is toward the light.
  const face = times(
    wall,
    across < 0.3 * windowPx - halfPx + 0.5 || up > topPx - 0.4 * windowPx ? 3 : across < 0.25 * halfPx ? 1.2 : 0.6,
  );
  const floor = Math.floor(up / windowPx);
  const isPane = (across + halfPx) % windowPx >= windowPx / 2 && up % windowPx >= windowPx / 2 && up < topPx - windowPx;
  const chance = diceAt(column + 9 * tower, floor, seed);
  const misted = mix(face, mist, Math.exp(-Math.max(0, up) / (0.35 * tallPx + 1)));
  return isPane && chance < litShare ? plus(misted, lamp, 0.3 + chance / litShare) : misted;
}
