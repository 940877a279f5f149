// Renders a height field: a key light from the upper left, a cool rim light, shadows, occlusion and bloom.
import type { Pixels } from '../project/picture';
import { blurred } from './blur';
import { BLACK, mix, onScreen, plus, times, WHITE } from './colours';
import type { Rgb } from './colours';

export interface Material {
  readonly colour: Rgb;
  /** From 0 for stone to 1 for polished metal. */
  readonly gloss?: number;
  /** The light that it gives off, which blooms. */
  readonly glow?: Rgb;
}

export interface Surface extends Material {
  /** Toward the viewer, in field pixels, from 0. */
  readonly height: number;
}

/** What is at a point, in field pixels from the picture's centre with y down. Null where there is nothing. */
export type Relief = (x: number, y: number) => Surface | null;

export interface Frame {
  /** In field pixels. */
  readonly width: number;
  readonly height: number;
  /** Picture pixels for each field pixel. */
  readonly detail: number;
  /** How far a glow spreads, in field pixels. */
  readonly bloomPx?: number;
}

type Direction = readonly [x: number, y: number, z: number];

const unit = (x: number, y: number, z: number): Direction => {
  const length = Math.sqrt(x * x + y * y + z * z);
  return [x / length, y / length, z / length];
};
const facing = (a: Direction, b: Direction): number => Math.max(0, a[0] * b[0] + a[1] * b[1] + a[2] * b[2]);

const KEY = { from: unit(-0.55, -0.62, 0.56), colour: [1.75, 1.65, 1.5] as Rgb };
const RIM = { from: unit(0.85, 0.25, -0.12), colour: [0.16, 0.5, 1.05] as Rgb };
const AMBIENT: Rgb = [0.1, 0.13, 0.24];
const HIGHLIGHT = unit(KEY.from[0], KEY.from[1], KEY.from[2] + 1);
const SHADOW_REACH_PX = 16;
const OCCLUSION_REACH_PX = 4;
const FAINTEST_BLOOM = 0.002;
/** Each picture pixel is the mean of this many samples a side. */
const SAMPLES = 2;

/** The highest of these. */
export function topOf(...surfaces: (Surface | null)[]): Surface | null {
  let top: Surface | null = null;
  for (const surface of surfaces) if (surface && (!top || surface.height > top.height)) top = surface;
  return top;
}

/** A flat part with a sloping edge. `inside` is the distance from its outline, which is negative outside. */
export function slab(inside: number, top: number, bevelPx: number, material: Material): Surface | null {
  if (inside < 0) return null;
  const { colour, gloss, glow } = material;
  return { height: top - Math.max(0, bevelPx - inside), colour, gloss, glow };
}

/** The distance inside a box about the origin, whose corners are cut off by `cutPx`. */
export function insideBox(x: number, y: number, halfWidth: number, halfHeight: number, cutPx = 0): number {
  const [across, down] = [halfWidth - Math.abs(x), halfHeight - Math.abs(y)];
  return Math.min(across, down, (across + down - cutPx) * Math.SQRT1_2);
}

/** The distance inside a polygon of x, y pairs. It is negative outside. */
export function insidePolygon(x: number, y: number, corners: readonly number[]): number {
  let [nearest, isInside] = [Infinity, false];
  for (let place = 0; place < corners.length; place += 2) {
    const next = (place + 2) % corners.length;
    const [fromX, fromY] = [corners[place] ?? 0, corners[place + 1] ?? 0];
    const [dx, dy] = [(corners[next] ?? 0) - fromX, (corners[next + 1] ?? 0) - fromY];
    const share = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
    nearest = Math.min(nearest, (x - fromX - share * dx) ** 2 + (y - fromY - share * dy) ** 2);
    if (fromY > y !== fromY + dy > y && x < fromX + (dx * (y - fromY)) / dy) isInside = !isInside;
  }
  return (isInside ? 1 : -1) * Math.sqrt(nearest);
}

/** A dome on a floor at `base`. `from` is the distance from its middle. */
export function dome(from: number, radiusPx: number, base: number, material: Material): Surface | null {
  return from < radiusPx ? { ...material, height: base + 0.8 * Math.sqrt(radiusPx ** 2 - from * from) } : null;
}

/** A point as seen from the nearest of `count` spokes, the first of which points up: how far beside it, and how far out. */
export function onSpoke(x: number, y: number, count: number, turns = 0): [across: number, out: number] {
  const step = (2 * Math.PI) / count;
  const radians = Math.atan2(x, -y) - 2 * Math.PI * turns;
  const [own, from] = [radians - step * Math.round(radians / step), Math.hypot(x, y)];
  return [from * Math.sin(own), from * Math.cos(own)];
}

/** A relief that was laid out for a radius of `drawnPx`, at another. */
export function resized(relief: Relief, drawnPx: number, radiusPx: number): Relief {
  const scale = radiusPx / drawnPx;
  return (x, y) => {
    const surface = relief(x / scale, y / scale);
    return surface && { ...surface, height: surface.height * scale };
  };
}

export function renderRelief({ width, height, detail, bloomPx = 4 }: Frame, relief: Relief): Pixels {
  const [columns, rows] = [SAMPLES * Math.round(width * detail), SAMPLES * Math.round(height * detail)];
  const stepPx = width / columns;
  const surfaces = Array.from({ length: columns * rows }, (_, at) =>
    relief(((at % columns) + 0.5) * stepPx - width / 2, (Math.floor(at / columns) + 0.5) * stepPx - height / 2),
  );
  const gridOf = (valueOf: (surface: Surface) => number): Float32Array =>
    new Float32Array(surfaces.map((surface) => (surface ? valueOf(surface) : 0)));
  const heights = gridOf((surface) => surface.height);
  const around = blurred(heights, columns, OCCLUSION_REACH_PX / stepPx);
  const bloom = ([0, 1, 2] as const).map((channel) =>
    blurred(
      gridOf(({ glow = BLACK }) => glow[channel]),
      columns,
      bloomPx / stepPx,
    ),
  );
  const heightAt = (column: number, row: number): number =>
    column < 0 || column >= columns || row < 0 || row >= rows ? 0 : (heights[row * columns + column] ?? 0);

  const lightAt = (column: number, row: number, surface: Surface): Rgb => {
    const own = surface.height;
    const normal = unit(
      -rise(heightAt(column - 1, row), own, heightAt(column + 1, row)),
      -rise(heightAt(column, row - 1), own, heightAt(column, row + 1)),
      stepPx,
    );
    let sunlit = 1;
    const [x, y, z] = KEY.from;
    for (let px = 1; px < SHADOW_REACH_PX; px *= 1.4) {
      const other = heightAt(Math.round(column + (x * px) / stepPx), Math.round(row + (y * px) / stepPx));
      sunlit = Math.min(sunlit, Math.max(0.12, 1 - (2.5 * (other - own - z * px)) / px));
    }
    const open = Math.min(1, Math.max(0.25, 1 - 0.3 * ((around[row * columns + column] ?? 0) - own)));
    return shaded(surface, normal, sunlit, open);
  };

  const rgba = new Uint8ClampedArray((4 * columns * rows) / SAMPLES ** 2);
  for (let pixel = 0; pixel < rgba.length / 4; pixel++) {
    const [left, top] = [(SAMPLES * pixel) % columns, SAMPLES * Math.floor((SAMPLES * pixel) / columns)];
    let [sum, cover] = [BLACK, 0];
    for (let sample = 0; sample < SAMPLES ** 2; sample++) {
      const [column, row] = [left + (sample % SAMPLES), top + Math.floor(sample / SAMPLES)];
      const at = row * columns + column;
      const surface = surfaces[at];
      const halo: Rgb = [bloom[0]?.[at] ?? 0, bloom[1]?.[at] ?? 0, bloom[2]?.[at] ?? 0];
      if (!surface && halo[0] + halo[1] + halo[2] < FAINTEST_BLOOM) continue;
      const shown = onScreen(surface ? plus(lightAt(column, row, surface), halo, 0.4) : times(halo, 0.25));
      sum = plus(sum, shown);
      // Bloom in the open is as opaque as it is bright, so that over a dark sky it adds light.
      cover += surface ? 1 : Math.max(...shown) / 255;
    }
    if (cover > 0) rgba.set([...times(sum, 1 / cover), (255 * cover) / SAMPLES ** 2], 4 * pixel);
  }
  return { width: columns / SAMPLES, height: rows / SAMPLES, rgba: Buffer.from(rgba) };
}

/** The gentler side counts, so that a step between two parts does not read as a slope. */
function rise(before: number, own: number, after: number): number {
  return Math.abs(own - before) < Math.abs(after - own) ? own - before : after - own;
}

function shaded({ colour, gloss = 0, glow = BLACK }: Material, normal: Direction, sunlit: number, open: number): Rgb {
  const diffuse = plus(times(AMBIENT, open), KEY.colour, facing(normal, KEY.from) ** 1.3 * sunlit * open);
  const lit: Rgb = [colour[0] * diffuse[0], colour[1] * diffuse[1], colour[2] * diffuse[2]];
  const shine = sunlit * gloss * (1.5 * facing(normal, HIGHLIGHT) ** 48 + 0.16 * facing(normal, HIGHLIGHT) ** 8);
  const rim = facing(normal, RIM.from) ** 3 * open * (0.55 + 0.6 * gloss);
  return plus(plus(plus(lit, mix(colour, WHITE, 0.55), shine), RIM.colour, rim), glow);
}
