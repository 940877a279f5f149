import type { Point } from '../../core/field';
import type { Mark } from '../../platform/drawing';
import type { Sound } from '../../platform/synth';
import type { Wordings } from '../text/wording';
import type { Palette } from '../themes/theme';

/** Where and how to draw a meteor's figure. */
export interface FigureStyle {
  readonly centre: Point;
  readonly radius: number;
  readonly colour: string;
  readonly palette: Palette;
  /** How many radii its pieces have flown apart. It is 0 while it is whole. */
  readonly burst: number;
}

/** How a kind of meteor or boss looks and sounds, in any theme. */
export interface MeteorLook {
  readonly kindId: string;
  /** The name of its picture in each theme's folder. */
  readonly picture: string;
  /** Of its trail and its shards, by turns. With more than one, its picture is grey and is tinted. */
  colours(palette: Palette): readonly [string, ...string[]];
  /** Draws it on the share card. `npm run art` draws its picture with it too, if there is none. */
  figure(style: FigureStyle): Mark[];
  /** Played over the usual sound of a kill. */
  readonly killSound?: Sound;
  /** For a boss: what to tell the player in each phase, by its id. `{tier}` is the first tier that pierces. */
  readonly hints?: Wordings;
}

export function colourOfMeteor(look: MeteorLook, palette: Palette, meteorId: number): string {
  const colours = look.colours(palette);
  return colours[Math.abs(meteorId) % colours.length] ?? colours[0];
}

/** The tint for its picture. */
export function tintOfMeteor(look: MeteorLook, palette: Palette, meteorId: number): string {
  return look.colours(palette).length > 1 ? colourOfMeteor(look, palette, meteorId) : '#ffffff';
}
