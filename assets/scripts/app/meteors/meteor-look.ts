import type { Sound } from '../../platform/synth';
import type { Wordings } from '../text/wording';
import type { Palette } from '../themes/theme';

export const SHAPES_PER_KIND = 3;
export const DAMAGE_STAGES = 2;
/** The plates over a boss's core. */
export const BOSS_PLATES = 6;
/** A kind's picture is this many times as wide as the meteor. */
export const PICTURE_DIAMETERS = 1.5;

export type Armour = 'none' | 'bands' | 'plates';

/** How a kind of meteor or boss looks and sounds, in any theme. */
export interface MeteorLook {
  readonly kindId: string;
  /** The name of its picture in each theme's folder. It needs no other, but may have more shapes and hurt ones. */
  readonly picture: string;
  /** What `npm run art` dresses it in. Armour flies off it as shards of metal. */
  readonly armour: Armour;
  /** Of its rock, its trail and its shards. */
  colour(palette: Palette): string;
  /** Played over the usual sound of a kill. */
  readonly killSound?: Sound;
  /** For a boss: what to tell the player in each phase, by its id. `{tier}` is the first tier that pierces. */
  readonly hints?: Wordings;
}

/** `shape` counts from 0. */
export function shapePicture({ picture }: MeteorLook, shape: number): string {
  return shape === 0 ? picture : `${picture}-${shape + 1}`;
}

/** `stage` counts from 1. */
export function hurtPicture({ picture }: MeteorLook, stage: number): string {
  return `${picture}-hurt-${stage}`;
}

/** The pictures that could show a meteor now, best first. */
export function picturesOfMeteor(look: MeteorLook, meteorId: number, healthShare: number): string[] {
  const whole = [shapePicture(look, Math.abs(meteorId) % SHAPES_PER_KIND), look.picture];
  return healthShare < 1 ? [hurtPicture(look, healthShare > 0.4 ? 1 : DAMAGE_STAGES)].concat(whole) : whole;
}
