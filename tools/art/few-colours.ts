// A picture's bytes follow its number of colours, so each is given no more than it needs.
import type { Pixels } from '../project/picture';

/** Red, green and blue times alpha, and alpha: two of these are as far apart as they look on screen. */
type Shade = readonly [number, number, number, number];

interface Swatch {
  readonly shade: Shade;
  count: number;
}

const CHANNELS = [0, 1, 2, 3] as const;
const ROUNDS = 10;
const USUAL_COLOURS = 40;
/** Each divides the next, so that all white pictures share one palette. */
const ALPHA_STEPS = { edge: 3, glow: 51 };

function shadeOf(rgba: Buffer, at: number): Shade {
  const alpha = rgba.readUInt8(at + 3);
  const lit = (channel: number): number => (rgba.readUInt8(at + channel) * alpha) / 255;
  return [lit(0), lit(1), lit(2), alpha];
}

function distance(a: Shade, b: Shade): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2;
}

function nearest(shade: Shade, palette: readonly Shade[]): number {
  let [best, least] = [0, Infinity];
  palette.forEach((other, place) => {
    const apart = distance(shade, other);
    if (apart < least) [best, least] = [place, apart];
  });
  return best;
}

function meanOf(swatches: readonly Swatch[]): Shade {
  const total = swatches.reduce((sum, { count }) => sum + count, 0);
  const [red = 0, green = 0, blue = 0, alpha = 0] = CHANNELS.map(
    (channel) => swatches.reduce((sum, { shade, count }) => sum + shade[channel] * count, 0) / total,
  );
  return [red, green, blue, alpha];
}

/** k-means, begun from the colours that are worst served. The first colour stays clear. */
function choosePalette(swatches: readonly Swatch[], colours: number): Shade[] {
  let palette: Shade[] = [[0, 0, 0, 0]];
  const errors = swatches.map(() => Infinity);
  for (let added = palette[0]; added && palette.length < colours;) {
    const newest = added;
    let worst = 0;
    added = undefined;
    for (const [place, { shade, count }] of swatches.entries()) {
      const error = (errors[place] = Math.min(errors[place] ?? 0, count * distance(shade, newest)));
      if (error > worst) [worst, added] = [error, shade];
    }
    if (added) palette.push(added);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const groups = palette.map((): Swatch[] => []);
    for (const swatch of swatches) groups[nearest(swatch.shade, palette)]?.push(swatch);
    palette = palette.map((shade, place) => (place > 0 && groups[place]?.length ? meanOf(groups[place]) : shade));
  }
  return palette;
}

function bytesOf([red, green, blue, alpha]: Shade): Buffer {
  const straight = [red, green, blue].map((channel) => Math.min(255, Math.round((255 * channel) / (alpha || 1))));
  // A large flat colour must stay opaque, though a few edge pixels have joined it.
  return Buffer.from([...straight, alpha > 249 ? 255 : Math.round(alpha)]);
}

/** Cocos blends straight alpha, so clear pixels take the mean colour of the picture's soft edge; black would fringe. */
function withColours({ width, height, rgba }: Pixels, colours: number): Pixels {
  const swatches = new Map<number, Swatch>();
  for (let at = 0; at < rgba.length; at += 4) {
    const swatch = swatches.get(rgba.readUInt32LE(at)) ?? { shade: shadeOf(rgba, at), count: 0 };
    swatches.set(rgba.readUInt32LE(at), swatch);
    swatch.count++;
  }
  const visible = [...swatches.values()].filter(({ shade }) => shade[3] > 0);
  const palette = choosePalette(visible, colours);
  const edge = visible.filter(({ shade }) => shade[3] < 128);
  const clear = bytesOf(meanOf(edge.length > 0 ? edge : visible)).fill(0, 3);
  const bytes = palette.map((shade, place) => (place === 0 ? clear : bytesOf(shade)));
  const chosen = new Map([...swatches].map(([colour, { shade }]) => [colour, bytes[nearest(shade, palette)]]));
  const result = Buffer.alloc(rgba.length);
  for (let at = 0; at < rgba.length; at += 4) chosen.get(rgba.readUInt32LE(at))?.copy(result, at);
  return { width, height, rgba: result };
}

function withAlphaSteps({ width, height, rgba }: Pixels, steps: number): Pixels {
  const result = Buffer.alloc(rgba.length, 255);
  for (let at = 3; at < rgba.length; at += 4)
    result[at] = (Math.round((rgba.readUInt8(at) * steps) / 255) * 255) / steps;
  return { width, height, rgba: result };
}

/** A white picture, which the game tints, needs only steps of alpha: many for a glow, and few for the edge of a shape. */
export function withFewColours(pixels: Pixels, colours?: number): Pixels {
  let [solid, soft, isWhite] = [0, 0, true];
  for (let at = 0; at < pixels.rgba.length; at += 4) {
    const [red, green, blue, alpha] = shadeOf(pixels.rgba, at);
    isWhite &&= alpha - Math.min(red, green, blue) <= 2;
    if (alpha > 0) [solid, soft] = alpha === 255 ? [solid + 1, soft] : [solid, soft + 1];
  }
  if (!isWhite) return withColours(pixels, colours ?? USUAL_COLOURS);
  return withAlphaSteps(pixels, colours ? colours - 1 : soft > solid ? ALPHA_STEPS.glow : ALPHA_STEPS.edge);
}
