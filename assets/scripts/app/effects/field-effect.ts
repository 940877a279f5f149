import type { Point } from '../../core/field';
import type { TracedBeam } from '../../core/shot';
import type { Tier } from '../../core/tuning-types';
import type { Translate } from '../text/texts';
import type { Palette } from '../themes/theme';

interface Spot {
  readonly at: Point;
  readonly colour: string;
}

/** Something short-lived to show in the field. None changes a result. */
export type FieldEffect =
  | { readonly kind: 'beam'; readonly beam: TracedBeam; readonly colour: string }
  /** A flash, and a ring that spreads from it. */
  | (Spot & { readonly kind: 'ring'; readonly radiusPx: number; readonly delaySeconds?: number })
  | (Spot & {
      readonly kind: 'sparks' | 'shards';
      readonly count: number;
      readonly reachPx: number;
      readonly scale?: number;
    })
  | (Spot & { readonly kind: 'words'; readonly text: string; readonly scale: number })
  /** The turret turns and fires at a point. */
  | { readonly kind: 'zap'; readonly at: Point; readonly tier: Tier }
  /** A shake, and the red edges of a miss. */
  | { readonly kind: 'jolt' };

/** What effects are coloured and worded with. */
export interface EffectStyle {
  readonly palette: Palette;
  readonly text: Translate;
}

export const KILL_SPARKS = 18;
export const CHIP_SPARKS = 8;
export const KILL_SHARDS = 6;

const PX_PER_SPARK = 10;
const LARGE_BURST_PX = 150;

/** A ring and sparks, and shards too if it is large. */
export function burstEffects(at: Point, radiusPx: number, colour: string): FieldEffect[] {
  const count = Math.ceil(radiusPx / PX_PER_SPARK);
  const effects: FieldEffect[] = [
    { kind: 'ring', at, radiusPx: 0.8 * radiusPx, colour },
    { kind: 'sparks', at, count, reachPx: 1.2 * radiusPx, colour, scale: 0.8 + radiusPx / 300 },
  ];
  const shards: FieldEffect = { kind: 'shards', at, count: 2 * KILL_SHARDS, reachPx: radiusPx, colour, scale: 1.2 };
  return radiusPx > LARGE_BURST_PX ? effects.concat(shards) : effects;
}
