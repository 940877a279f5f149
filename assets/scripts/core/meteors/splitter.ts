import { clamp, FIELD_HEIGHT_PX, FIELD_WIDTH_PX } from '../field';
import type { MeteorKind } from './meteor-kind';
import { SMALL } from './rocks';
import type { ShotEffect } from './shot-effects';

/** Unless it is killed by `cleanPower` or more, it leaves two S that fan out. */
export const SPLITTER: MeteorKind<'cleanPower' | 'apartPx' | 'fanDrift'> = {
  id: 'splitter',
  numbers: { health: 3, radiusPx: 44, perBag: 0, cleanPower: 6, apartPx: 36, fanDrift: 0.25 },
  die({ x, y }, { power }, { cleanPower, apartPx, fanDrift }) {
    const inField = (px: number): number => clamp(px, apartPx, FIELD_WIDTH_PX - apartPx);
    const fallPx = FIELD_HEIGHT_PX - y;
    const half = (side: number): ShotEffect => {
      const fromX = inField(x + side * apartPx);
      const drift = (inField(fromX + side * fanDrift * fallPx) - fromX) / fallPx;
      return { kind: 'spawn', spawn: { size: SMALL.id, x: fromX, y, drift } };
    };
    return power >= cleanPower ? [] : [half(-1), half(1)];
  },
};
