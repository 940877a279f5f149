// What the campaign's bosses are built of.
import type { Palette } from '../../../assets/scripts/app/themes/theme';
import type { Pixels } from '../../project/picture';
import { ramp } from '../canvas';
import { rgb, times } from '../colours';
import { noiseOf } from '../noise';
import { dome } from '../relief';
import type { Relief } from '../relief';

/** A solid piece, in field pixels. */
export interface Piece {
  readonly width: number;
  readonly height: number;
  readonly relief: Relief;
}

export interface BossDesign {
  /** The radius that its reliefs are laid out for. */
  readonly radiusPx: number;
  /** It is `isRoused` from its second phase on. */
  body(colour: string, palette: Palette, isRoused: boolean): Relief;
  /** By their pictures' names. */
  pieces?(colour: string, palette: Palette): Readonly<Record<string, Piece>>;
  /** White pictures for the game to tint, by name. */
  readonly lights?: Readonly<Record<string, () => Pixels>>;
}

/** A ball of plasma, on a floor at `base`. */
export function plasmaOf(colour: string, radiusPx: number, base: number): Relief {
  const [plasma, light] = [noiseOf(4, 3), rgb(colour)];
  return (x, y) => {
    const from = Math.hypot(x, y);
    if (from >= radiusPx) return null;
    const swirl = 1 - Math.abs(plasma((1.5 * x) / radiusPx, (1.5 * y) / radiusPx));
    const glow = times(light, 0.12 + 1.3 * swirl ** 6 + 7 * ramp(from, 0.85 * radiusPx, 0) ** 3);
    return dome(from, radiusPx, base, { colour: times(light, 0.05), gloss: 1, glow });
  };
}
