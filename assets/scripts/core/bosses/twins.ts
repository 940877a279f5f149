import { FIELD_WIDTH_PX } from '../field';
import type { Point } from '../field';
import { sineOf } from '../geometry';
import type { Spawn } from '../meteors/meteor';
import { takeBlow } from '../meteors/meteor-kind';
import { MEDIUM } from '../meteors/rocks';
import type { BossKind } from './boss-kind';
import { announced, isInFirstPhase, moveAt } from './moves';
import type { BossNumber } from './moves';

type Name = BossNumber | 'rowY' | 'asidePx' | 'swayPx' | 'bobPx' | 'swaySeconds' | 'healing' | 'shedMs' | 'bayPx';

function twin(side: number, { rowY, asidePx, swayPx, bobPx, swaySeconds }: Readonly<Record<Name, number>>): Spawn {
  const path = ({ x, y }: Point, ageSeconds: number): Point => {
    const turns = ageSeconds / swaySeconds;
    return { x: x + side * swayPx * sineOf(turns), y: y + side * bobPx * sineOf(turns / 2) };
  };
  return { size: 'twins', x: FIELD_WIDTH_PX / 2 + side * asidePx, y: rowY, path };
}

/** Two cores. A shot that does not reach both only heals the one that it hits. */
export const TWINS: BossKind<Name> = {
  id: 'twins',
  numbers: {
    health: 84,
    radiusPx: 72,
    rowY: 330,
    asidePx: 190,
    swayPx: 60,
    bobPx: 110,
    swaySeconds: 8,
    healing: 2,
    shedMs: 8000,
    bayPx: 130,
  },
  parts: (numbers) => [twin(-1, numbers), twin(1, numbers)],
  stopsBeam: () => true,
  hit(core, blow, { healing }, shot) {
    const isHelped = shot
      .living()
      .some((other) => other.size === core.size && other.id !== core.id && !shot.hasReached(other));
    return isHelped
      ? { effect: 'heal', health: Math.min(core.maxHealth, core.health + healing) }
      : takeBlow(core, blow);
  },
  points: ({ boss }) => boss.points / 2,
  shedKindIds: [MEDIUM.id],
  phases: [
    { id: 'linked', lastsWhile: isInFirstPhase },
    {
      id: 'shedding',
      shed: ({ x, y }, ageSteps, { shedMs, bayPx }) =>
        moveAt(ageSteps, shedMs) ? [announced({ size: MEDIUM.id, x, y: y + bayPx })] : [],
    },
  ],
};
