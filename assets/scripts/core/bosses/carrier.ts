import { FIELD_WIDTH_PX } from '../field';
import { sineOf } from '../geometry';
import type { Spawn, SkyBody } from '../meteors/meteor';
import { shrug, takeBlow } from '../meteors/meteor-kind';
import { SPLITTER } from '../meteors/splitter';
import { VOLATILE } from '../meteors/volatile';
import type { BossKind } from './boss-kind';
import { announced, isInFirstPhase, moveAt, sideOf } from './moves';
import type { BossNumber } from './moves';

type Name = BossNumber | 'rowY' | 'swayPx' | 'swaySeconds' | 'shedMs' | 'bayPx' | 'gapPx';

function column({ x, y }: SkyBody, side: number, count: number, { bayPx, gapPx }: Record<Name, number>): Spawn[] {
  return Array.from({ length: count }, (_, place) =>
    announced({ size: VOLATILE.id, x: x + side * bayPx, y: y - place * gapPx }),
  );
}

/** No beam hurts it. It sheds volatile meteors, whose blasts do while they are still beside it. */
export const CARRIER: BossKind<Name> = {
  id: 'carrier',
  numbers: { health: 96, radiusPx: 110, rowY: 300, swayPx: 90, swaySeconds: 14, shedMs: 4500, bayPx: 200, gapPx: 72 },
  parts: ({ rowY }) => [{ size: 'carrier', x: FIELD_WIDTH_PX / 2, y: rowY }],
  path: ({ x, y }, ageSeconds, { swayPx, swaySeconds }) => ({ x: x + swayPx * sineOf(ageSeconds / swaySeconds), y }),
  stopsBeam: () => true,
  hit: (boss, blow) => (blow.isBlast ? takeBlow(boss, blow) : shrug(boss)),
  points: ({ boss }) => boss.points,
  shedKindIds: [VOLATILE.id, SPLITTER.id],
  phases: [
    {
      id: 'oneBay',
      lastsWhile: isInFirstPhase,
      shed(boss, ageSteps, numbers) {
        const move = moveAt(ageSteps, numbers.shedMs);
        return move ? column(boss, sideOf(move), 3, numbers) : [];
      },
    },
    {
      id: 'allBays',
      shed(boss, ageSteps, numbers) {
        if (!moveAt(ageSteps, numbers.shedMs)) return [];
        const below = announced({ size: SPLITTER.id, x: boss.x, y: boss.y + numbers.bayPx });
        return column(boss, -1, 2, numbers).concat(column(boss, 1, 2, numbers), below);
      },
    },
  ],
};
