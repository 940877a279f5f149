import type { Point } from '../../core/field';
import type { Tier } from '../../core/tuning-types';

/** An effect in the field that no event of a run stands behind. Side missions ask for these. */
export type FieldEffect =
  /** The turret turns and fires at a point. */
  | { readonly kind: 'zap'; readonly at: Point; readonly tier: Tier }
  /** A ring and sparks. */
  | { readonly kind: 'burst'; readonly at: Point; readonly radiusPx: number; readonly colour: string }
  | {
      readonly kind: 'words';
      readonly at: Point;
      readonly text: string;
      readonly colour: string;
      readonly scale: number;
    }
  /** A shake, and the red edges of a miss. */
  | { readonly kind: 'jolt' };
