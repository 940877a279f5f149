import type { Palette } from '../../themes/theme';

/** The wall changes colour as the flight goes on. */
export function wallColour(gate: number, { tiers }: Palette): string {
  return [tiers.S, tiers.M, tiers.XL, tiers.L][Math.floor(gate / 10) % 4] ?? tiers.S;
}
