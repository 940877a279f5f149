// A picture as data. It keeps to what both hosts' 2D canvases draw correctly: no clipping and no blend modes.
import type { Point } from '../core/field';

export type ColourStops = readonly (readonly [offset: number, colour: string])[];

export type Paint =
  | string
  | { readonly from: Point; readonly to: Point; readonly stops: ColourStops }
  | { readonly centre: Point; readonly radius: number; readonly stops: ColourStops };

export interface TextMark {
  readonly kind: 'text';
  readonly text: string;
  /** The middle of the line's height. */
  readonly at: Point;
  readonly align: 'left' | 'center';
  readonly size: number;
  /** Longer text is set smaller. */
  readonly maxWidth: number;
  readonly paint: Paint;
  /** The colour of a line around the letters. */
  readonly outline?: string;
}

export type Mark =
  | { readonly kind: 'polygon'; readonly points: readonly Point[]; readonly paint: Paint }
  | { readonly kind: 'disc'; readonly centre: Point; readonly radius: number; readonly paint: Paint }
  | {
      readonly kind: 'ring';
      readonly centre: Point;
      readonly radius: number;
      readonly width: number;
      readonly paint: Paint;
    }
  | { readonly kind: 'line'; readonly points: readonly Point[]; readonly width: number; readonly paint: Paint }
  | TextMark;

/** A loaded picture: a part of an image, in pixels. */
export interface Picture {
  readonly image: CanvasImageSource;
  /** Where the part lies in the image. Its width and height are those that it has when upright. */
  readonly part: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  /** It lies in the image a quarter turn clockwise. */
  readonly isTurned: boolean;
  /** Its size before its clear margins were cut off. */
  readonly width: number;
  readonly height: number;
  /** From the middle of that to the middle of the part, with y down. */
  readonly offset: Point;
}

/** It cannot be tinted, since that needs a blend mode. */
export interface PictureMark {
  readonly kind: 'picture';
  readonly picture: Picture;
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
  /** Clockwise. */
  readonly radians?: number;
  readonly opacity?: number;
}

export type DrawingMark = Mark | PictureMark;

export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** Back to front. */
  readonly marks: readonly DrawingMark[];
}

/** For a canvas that refuses a picture, or that may not be saved once it has one. */
export function withoutPictures(drawing: Drawing): Drawing {
  return { ...drawing, marks: drawing.marks.filter(({ kind }) => kind !== 'picture') };
}
