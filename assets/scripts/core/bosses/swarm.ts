import { clamp, FIELD_WIDTH_PX } from '../field';
import type { Point } from '../field';
import { directionAt } from '../geometry';
import { COMET } from '../meteors/comet';
import type { Spawn } from '../meteors/meteor';
import { shrug, takeBlow } from '../meteors/meteor-kind';
import type { BossKind } from './boss-kind';
import { announced, isInFirstPhase, moveAt } from './moves';
import type { BossNumber } from './moves';

type Name =
  | BossNumber
  | 'rowY'
  | 'inner'
  | 'outer'
  | 'ringPx'
  | 'spread'
  | 'turnSeconds'
  | 'cycleMs'
  | 'closeMs'
  | 'moveMs'
  | 'shedEvery';
type Numbers = Readonly<Record<Name, number>>;

/** 0 while the ranks are closed, which they are at the end of each cycle, and 1 while they are scattered. */
function scatterAt(ageSeconds: number, { cycleMs, closeMs, moveMs }: Numbers): number {
  const ms = (1000 * ageSeconds) % cycleMs;
  const share = clamp(Math.min(ms, cycleMs - closeMs - ms) / moveMs, 0, 1);
  return share * share * (3 - 2 * share);
}

/** `ring` is 1 for the inner one and 2 for the outer. They turn opposite ways. */
function ringOf(ring: number, count: number, numbers: Numbers): Spawn[] {
  const { rowY, ringPx, spread, turnSeconds } = numbers;
  return Array.from({ length: count }, (_, place) => {
    const path = ({ x, y }: Point, ageSeconds: number): Point => {
      const out = directionAt(place / count + ((3 - 2 * ring) * ageSeconds) / turnSeconds);
      const px = ring * ringPx * (1 + (spread - 1) * scatterAt(ageSeconds, numbers));
      return { x: x + out.x * px, y: y + out.y * px };
    };
    return { size: 'swarm', x: FIELD_WIDTH_PX / 2, y: rowY, path };
  });
}

/** Drones that scatter behind shields, and lower them to close ranks. Lightning then leaps among them. */
export const SWARM: BossKind<Name> = {
  id: 'swarm',
  numbers: {
    health: 16,
    radiusPx: 34,
    rowY: 440,
    inner: 5,
    outer: 10,
    ringPx: 68,
    spread: 2.2,
    turnSeconds: 30,
    cycleMs: 5500,
    closeMs: 2000,
    moveMs: 700,
    shedEvery: 5,
  },
  parts: (numbers) => ringOf(1, numbers.inner, numbers).concat(ringOf(2, numbers.outer, numbers)),
  stance: (ageSeconds, numbers) => ({ isGuarded: scatterAt(ageSeconds, numbers) > 0 }),
  hit: (drone, blow) => (drone.isGuarded ? shrug(drone) : takeBlow(drone, blow)),
  shedKindIds: [COMET.id],
  phases: [
    { id: 'ranks', lastsWhile: isInFirstPhase },
    {
      // The drones take turns to send a comet down as they scatter.
      id: 'stings',
      shed({ id, x }, ageSteps, { cycleMs, shedEvery }) {
        const move = moveAt(ageSteps, cycleMs);
        return move && (move - id) % shedEvery === 0 ? [announced({ size: COMET.id, x, y: 0 })] : [];
      },
    },
  ],
};
