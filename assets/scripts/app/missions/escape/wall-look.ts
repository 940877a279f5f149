import type { Palette } from '../../themes/theme';

/** The sizes of a wall's pictures. A beacon's is centred on the middle of the wall's round end. */
export const SHAFT_PX = { width: 128, height: 320 };
export const BEACON_PX = { width: 128, height: 176 };

const GATES_PER_STAGE = 10;
const STAGE_TIERS = ['S', 'M', 'XL', 'L'] as const;

export type WallEnd = 'upper' | 'lower';

/** The walls change colour as the flight goes on. */
export function stageOf(gate: number): number {
  return Math.floor(gate / GATES_PER_STAGE) % STAGE_TIERS.length;
}

/** By stage. */
export function wallColours({ tiers }: Palette): string[] {
  return STAGE_TIERS.map((tier) => tiers[tier]);
}

export function beaconPart(stage: number, end: WallEnd): string {
  return `beacon${stage + 1}-${end}`;
}
