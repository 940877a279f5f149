import { FIELD_WIDTH_PX } from '../field';
import { directionAt } from '../geometry';
import { ABSORBER } from '../meteors/absorber';
import type { SkyBody } from '../meteors/meteor';
import { shrug, takeBlow } from '../meteors/meteor-kind';
import type { Blow, Outcome } from '../meteors/meteor-kind';
import type { BossKind } from './boss-kind';
import { announced, isInFirstPhase, moveAt, sideOf } from './moves';
import type { BossNumber } from './moves';

type Name = BossNumber | 'rowY' | 'turnSeconds' | 'wideGapCosine' | 'narrowGapCosine' | 'shedMs' | 'bayPx';

/** The cosine of half the gap in its shield. */
export function gapCosineOf(boss: SkyBody, numbers: Readonly<Record<string, number>>): number {
  return (isInFirstPhase(boss) ? numbers.wideGapCosine : numbers.narrowGapCosine) ?? 1;
}

function hitThroughGap(boss: SkyBody, blow: Blow, numbers: Readonly<Record<Name, number>>): Outcome {
  const [gap, beam] = [boss.facing, blow.ray?.direction];
  const isThrough = gap && beam && -(gap.x * beam.x + gap.y * beam.y) >= gapCosineOf(boss, numbers);
  return isThrough ? takeBlow(boss, blow) : shrug(boss);
}

/** A core in a turning shield. Only a beam that comes at the gap hurts it, from the turret or from a prism. */
export const WARDEN: BossKind<Name> = {
  id: 'warden',
  numbers: {
    health: 144,
    radiusPx: 96,
    rowY: 400,
    turnSeconds: 9,
    wideGapCosine: 0.766,
    narrowGapCosine: 0.866,
    shedMs: 7000,
    bayPx: 70,
  },
  parts: ({ rowY }) => [{ size: 'warden', x: FIELD_WIDTH_PX / 2, y: rowY }],
  stance: (ageSeconds, { turnSeconds }) => ({ facing: directionAt(ageSeconds / turnSeconds) }),
  stopsBeam: () => true,
  hit: hitThroughGap,
  points: ({ boss }) => boss.points,
  shedKindIds: [ABSORBER.id],
  phases: [
    { id: 'wideGap', lastsWhile: isInFirstPhase },
    {
      id: 'narrowGap',
      shed({ x, y, radiusPx }, ageSteps, { shedMs, bayPx }) {
        const move = moveAt(ageSteps, shedMs);
        return move ? [announced({ size: ABSORBER.id, x: x + sideOf(move) * bayPx, y: y + radiusPx + bayPx })] : [];
      },
    },
  ],
};
