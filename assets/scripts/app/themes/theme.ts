import type { MeteorSize, TierName } from '../../core/tuning-types';
import type { Mark } from '../../platform/drawing';
import type { TextKey } from '../text/texts';

/** The colours that code applies, as #rrggbb. The art tool and the card draw with the same ones. */
export interface Palette {
  readonly skyTop: string;
  readonly skyBottom: string;
  readonly nebula: string;
  readonly star: string;
  /** What the turret defends, and its lit edge. */
  readonly planet: string;
  readonly rim: string;
  readonly barrel: string;
  readonly killSpark: string;
  readonly chipSpark: string;
  readonly boss: string;
  readonly bossFire: string;
  readonly shield: string;
  readonly gold: string;
  readonly danger: string;
  readonly text: string;
  readonly quietText: string;
  /** For text on a bright ground. */
  readonly ink: string;
  /** The colours that each size comes in, by turns. With more than one, its picture is grey and is tinted. */
  readonly meteors: Readonly<Record<MeteorSize, readonly [string, ...string[]]>>;
  /** Each tier has the colour of the meteor that it is just enough for. */
  readonly tiers: Readonly<Record<TierName, string>>;
}

/** A look. The rules never hear of it. */
export interface Theme {
  /** In the save, in its ThemeArt, and as its folder of art. */
  readonly name: string;
  /** Holds its ThemeArt. The first theme has none, because the scene holds that. */
  readonly bundle?: string;
  readonly title: TextKey;
  readonly palette: Palette;
  /** The side of its pixels, in field pixels; 0 for smooth shapes. */
  readonly pixelPx: number;
  /** What the turret stands on, as the card shows it. */
  cardGround(width: number, height: number): Mark[];
}

export function meteorColour({ meteors }: Palette, size: string, id: number): string {
  const colours = meteors[size as MeteorSize];
  return colours[Math.abs(id) % colours.length] ?? colours[0];
}

/** The tint for a meteor's picture. */
export function rockTint(palette: Palette, size: string, id: number): string {
  return palette.meteors[size as MeteorSize].length > 1 ? meteorColour(palette, size, id) : '#ffffff';
}
