import { DIRECTIONS } from '../../../core/gridlock/directions';
import type { Direction } from '../../../core/gridlock/directions';
import type { Palette } from '../../themes/theme';

/** None is red, which is for a meteor that is blocked. */
export function colourOf(direction: Direction, { tiers, chipSpark }: Palette): string {
  return [tiers.S, tiers.M, chipSpark, tiers.XL][DIRECTIONS.indexOf(direction)] ?? tiers.S;
}
