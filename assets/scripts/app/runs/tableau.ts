// A result's picture, as a list of the game's own pictures and where each goes.

/** In pixels from the middle, with y up. It turns anticlockwise. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly degrees: number;
  readonly opacity: number;
}

export interface Piece extends Pose {
  /** The first that is found counts. Each is sought among the mission's pictures, and then among the theme's. */
  readonly pictures: readonly string[];
  /** Without it the picture keeps its shape. */
  readonly height?: number;
  readonly colour?: string;
  /** Only this half of it is shown. */
  readonly half?: 'left' | 'right';
  /** It comes to rest from here, after the delay. */
  readonly from?: Partial<Pose>;
  readonly delaySeconds?: number;
  /** What it goes on doing. */
  readonly motion?: 'float' | 'burn';
}

export interface Tableau {
  /** The side mission whose pictures it uses. */
  readonly mission?: string;
  /** Back to front. */
  readonly pieces: readonly Piece[];
}

/** For a piece that grows from nothing. */
export const POP = { width: 0 };

export function piece(
  picture: string | readonly string[],
  x: number,
  y: number,
  width: number,
  more?: Partial<Piece>,
): Piece {
  return { pictures: ([] as string[]).concat(picture), x, y, width, degrees: 0, opacity: 1, ...more };
}

/** A fire that breaks out, and goes on burning. */
export function blast(x: number, y: number, width: number, delaySeconds = 0): Piece[] {
  const burning = { from: POP, delaySeconds, motion: 'burn' } as const;
  return [
    piece('glow', x, y, 1.9 * width, { ...burning, colour: '#ff7a24', opacity: 0.8 }),
    piece('fireball', x, y, width, { ...burning, degrees: x }),
  ];
}

/** A beam with its middle here. At 0 degrees it is upright. */
export function beam(x: number, y: number, height: number, degrees: number, colour: string): Piece[] {
  return [
    piece('beam-glow', x, y, 96, { height: 1.25 * height, degrees, colour, from: POP, motion: 'burn' }),
    piece('beam-core', x, y, 14, { height, degrees, from: POP }),
  ];
}
