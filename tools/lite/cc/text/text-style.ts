import type { Quads } from '../../render/quads';
import type { Rect, Size } from '../math/boxes';
import type { RGBA } from '../math/color';

export const Overflow = { NONE: 0, CLAMP: 1, SHRINK: 2, RESIZE_HEIGHT: 3 } as const;
/** Each value is twice the share of the spare room that goes before the text. */
export const HorizontalTextAlignment = { LEFT: 0, CENTER: 1, RIGHT: 2 } as const;
export const VerticalTextAlignment = { TOP: 0, CENTER: 1, BOTTOM: 2 } as const;

/** A Label's settings. */
export interface TextStyle {
  readonly string: string;
  readonly fontSize: number;
  readonly lineHeight: number;
  readonly spacingX: number;
  readonly horizontalAlign: number;
  readonly verticalAlign: number;
  readonly overflow: number;
  readonly enableWrapText: boolean;
  readonly fontFamily: string;
  readonly isBold: boolean;
  readonly isItalic: boolean;
  readonly enableOutline: boolean;
  readonly outlineColor: RGBA;
  readonly outlineWidth: number;
}

/** A text that has been broken into lines. */
export interface SetText {
  /** Smaller than the style's when the text had to shrink. */
  readonly fontSize: number;
  /** What the Label's box becomes. */
  readonly size: Size;
  draw(quads: Quads, box: Rect): void;
}

export function wraps({ overflow, enableWrapText }: TextStyle): boolean {
  return overflow === Overflow.RESIZE_HEIGHT || (overflow !== Overflow.NONE && enableWrapText);
}

/** The largest whole size up to `most` that fits, found by halving as the engine does. */
export function largestFitting(most: number, fits: (size: number) => boolean): number {
  let [low, high] = [0, Math.floor(most)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
