// Lays pieces of art out on sheets. With a palette each, sheets take half the bytes of one picture, and no pixel changes.
import potpack from 'potpack';
import { ATLAS_SIDE_PX } from '../project/meta';
import { bitsFor, coloursOf, PALETTE_COLOURS } from '../project/palette-png';
import type { Box, Pixels } from '../project/picture';
import type { Asset } from '../project/project';

/** A picture with more pixels and very few colours, such as a font, keeps its sheet to fewer bits a pixel. */
const LARGE_PICTURE_PX = 512 * 512;
const WIDTHS_TRIED = 32;

/** A part of a picture, and its room on a sheet. */
export interface Slot {
  readonly name: string;
  readonly picture: Pixels;
  readonly frame: Box;
  /** Its edge is repeated this far outward, so that filtering never reads its neighbour. */
  readonly rimPx: number;
  readonly w: number;
  readonly h: number;
  x: number;
  y: number;
}

export interface Layout {
  readonly slots: readonly Slot[];
  readonly w: number;
  readonly h: number;
  x: number;
  y: number;
}

/** Names a picture, or one glyph of a font. */
export function pieceName({ file }: Asset, code?: string | number): string {
  return code === undefined ? file : `${file} ${code}`;
}

export function slotFor(name: string, picture: Pixels, frame: Box, rimPx: number): Slot {
  return { name, picture, frame, rimPx, w: frame.width + 2 * rimPx, h: frame.height + 2 * rimPx, x: 0, y: 0 };
}

/** The flat box makes the packer use this width, where it would aim for a square and run over in height. */
export function packWide(
  boxes: readonly { w: number; h: number }[],
  widthPx = ATLAS_SIDE_PX,
): { w: number; h: number } {
  return potpack([...boxes, { w: widthPx, h: 0 }]);
}

/** At the width that leaves the least empty. */
function packTight(slots: readonly Slot[]): Layout {
  const packAt = (widthPx: number): Layout => {
    const { h } = packWide(slots, widthPx);
    return { slots, w: Math.max(...slots.map(({ x, w }) => x + w)), h, x: 0, y: 0 };
  };
  const trials = Array.from({ length: WIDTHS_TRIED }, (_, place) => {
    const widthPx = ((place + 1) * ATLAS_SIDE_PX) / WIDTHS_TRIED;
    const { w, h } = packAt(widthPx);
    return { widthPx, area: w * h };
  });
  return packAt(trials.reduce((best, trial) => (trial.area < best.area ? trial : best)).widthPx);
}

/** Pictures that can share a palette share a sheet, and so do all that have too many colours for one. */
export function layOutSheets(slots: readonly Slot[]): Layout[] {
  const groups: { pictures: Pixels[]; colours: Set<number>; room: number }[] = [];
  const areaOf = ({ width, height }: Pixels): number => width * height;
  for (const picture of [...new Set(slots.map((slot) => slot.picture))].sort((a, b) => areaOf(b) - areaOf(a))) {
    const colours = coloursOf(picture);
    const group = groups.find((other) =>
      colours.size > PALETTE_COLOURS
        ? other.room === Infinity
        : other.room < Infinity && new Set([...other.colours, ...colours]).size <= other.room,
    );
    const bits = Math.max(bitsFor(colours.size), areaOf(picture) > LARGE_PICTURE_PX ? 1 : 8);
    if (!group) groups.push({ pictures: [picture], colours, room: bits > 8 ? Infinity : 2 ** bits });
    group?.pictures.push(picture);
    for (const colour of colours) group?.colours.add(colour);
  }
  return groups.map(({ pictures }) => packTight(slots.filter(({ picture }) => pictures.includes(picture))));
}

/** Pieces that are `leftOut` keep their room, which costs next to nothing once it is compressed. */
export function paintSheet({ slots, w: width, h: height }: Layout, leftOut?: ReadonlySet<string>): Pixels {
  // The gaps take a colour that the palette has already.
  const rgba = Buffer.alloc(4 * width * height, slots[0]?.picture.rgba.subarray(0, 4));
  for (const { picture, frame, rimPx, x, y, w, h } of slots.filter(({ name }) => !leftOut?.has(name))) {
    const inside = (at: number, length: number): number => Math.min(length - 1, Math.max(0, at - rimPx));
    for (let row = 0; row < h; row++) {
      const rowStart = (frame.y + inside(row, frame.height)) * picture.width + frame.x;
      for (let column = 0; column < w; column++) {
        const pixel = picture.rgba.readUInt32LE(4 * (rowStart + inside(column, frame.width)));
        rgba.writeUInt32LE(pixel, 4 * ((y + row) * width + x + column));
      }
    }
  }
  return { width, height, rgba };
}
