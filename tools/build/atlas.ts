import potpack from 'potpack';
import { fail } from '../fault';
import { ATLAS_SIDE_PX } from '../project/meta';
import { bitsFor, coloursOf, PALETTE_COLOURS } from '../project/palette-png';
import { readPicture } from '../project/picture';
import type { Box, Picture, Pixels } from '../project/picture';
import type { Project } from '../project/project';

/** Each picture's edge is repeated this far outward, so that filtering never reads its neighbour. */
const RIM_PX = 1;
/** A picture with more pixels and very few colours, such as a font, keeps its sheet to fewer bits a pixel. */
const LARGE_PICTURE_PX = 512 * 512;

export interface AtlasEntry {
  readonly picture: Picture;
  /** Where its frame lies in the atlas. */
  readonly place: Box;
}

/** One file of a lite package, and where it lies in the atlas. */
export interface Sheet extends Pixels {
  readonly x: number;
  readonly y: number;
}

export interface Atlas {
  readonly width: number;
  readonly height: number;
  readonly sheets: readonly Sheet[];
  /** By file. */
  readonly entries: ReadonlyMap<string, AtlasEntry>;
}

interface Slot {
  readonly file: string;
  readonly picture: Picture;
  readonly w: number;
  readonly h: number;
  x: number;
  y: number;
}

/** The pictures under the auto-atlas's folder. Refuses more than Creator could pack onto one page. */
export async function atlasSlots(project: Project): Promise<Slot[]> {
  const pac = project.ofKind('.pac')[0] ?? fail('assets', 'has no auto-atlas (.pac) to hold its pictures');
  const folder = pac.file.replace(/[^/]+$/, '');
  const assets = project.ofKind('.png').filter(({ file }) => file.startsWith(folder));
  const slots = await Promise.all(
    assets.map(async (asset): Promise<Slot> => {
      const picture = await readPicture(project, asset);
      const { width, height } = picture.frame;
      return { file: asset.file, picture, w: width + 2 * RIM_PX, h: height + 2 * RIM_PX, x: 0, y: 0 };
    }),
  );
  const { w: width, h: height } = packWide(slots);
  if (Math.max(width, height) > ATLAS_SIDE_PX) {
    const largest = slots.reduce((most, slot) => (slot.w * slot.h > most.w * most.h ? slot : most));
    fail(
      pac.file,
      `its pictures need ${width} × ${height} px, and one atlas has ${ATLAS_SIDE_PX} a side. The largest is ${largest.file}.`,
    );
  }
  return slots;
}

/** The flat box makes the packer use this width, where it would aim for a square and run over in height. */
function packWide(boxes: readonly { w: number; h: number }[], widthPx = ATLAS_SIDE_PX): { w: number; h: number } {
  return potpack([...boxes, { w: widthPx, h: 0 }]);
}

/** At the width that leaves the least empty. */
function packTight(slots: readonly Slot[]): { w: number; h: number } {
  const packAt = (widthPx: number): { w: number; h: number } => {
    const { h } = packWide(slots, widthPx);
    return { w: Math.max(...slots.map(({ x, w }) => x + w)), h };
  };
  const trials = Array.from({ length: 64 }, (_, place) => ((place + 1) * ATLAS_SIDE_PX) / 64).map((widthPx) => {
    const { w, h } = packAt(widthPx);
    return { widthPx, area: w * h };
  });
  return packAt(trials.reduce((best, trial) => (trial.area < best.area ? trial : best)).widthPx);
}

/** Groups pictures that can share a palette. Any that has too many colours for one goes with the others that have. */
function groupByPalette(slots: readonly Slot[]): Slot[][] {
  const groups: { slots: Slot[]; colours: Set<number>; room: number }[] = [];
  const coloured = slots.map((slot) => ({ slot, colours: coloursOf(slot.picture) }));
  for (const { slot, colours } of coloured.sort((a, b) => b.slot.w * b.slot.h - a.slot.w * a.slot.h)) {
    const group = groups.find((other) =>
      colours.size > PALETTE_COLOURS
        ? other.room === Infinity
        : other.room < Infinity && new Set([...other.colours, ...colours]).size <= other.room,
    );
    const bits = slot.w * slot.h > LARGE_PICTURE_PX ? bitsFor(colours.size) : Math.max(8, bitsFor(colours.size));
    if (!group) groups.push({ slots: [slot], colours, room: bits > 8 ? Infinity : 2 ** bits });
    group?.slots.push(slot);
    for (const colour of colours) group?.colours.add(colour);
  }
  return groups.map((group) => group.slots);
}

function paint(slots: readonly Slot[], width: number, height: number): Buffer {
  // The gaps take a colour that the palette has already.
  const rgba = Buffer.alloc(4 * width * height, slots[0]?.picture.rgba.subarray(0, 4));
  for (const { picture, x, y, w, h } of slots) {
    const { frame } = picture;
    const inside = (at: number, length: number): number => Math.min(length - 1, Math.max(0, at - RIM_PX));
    for (let row = 0; row < h; row++) {
      const rowStart = (frame.y + inside(row, frame.height)) * picture.width + frame.x;
      for (let column = 0; column < w; column++) {
        const pixel = picture.rgba.readUInt32LE(4 * (rowStart + inside(column, frame.width)));
        rgba.writeUInt32LE(pixel, 4 * ((y + row) * width + x + column));
      }
    }
  }
  return rgba;
}

/** One texture, shipped as several sheets: with a palette each they take half the bytes, and no pixel changes. */
export async function packAtlas(project: Project): Promise<Atlas> {
  const groups = groupByPalette(await atlasSlots(project)).map((slots) => ({ slots, ...packTight(slots), x: 0, y: 0 }));
  const { w: width, h: height } = packWide(groups);
  const entries = new Map<string, AtlasEntry>();
  const sheets = groups.map(({ slots, w, h, x: left, y: top }): Sheet => {
    for (const { file, picture, x, y } of slots)
      entries.set(file, { picture, place: { ...picture.frame, x: left + x + RIM_PX, y: top + y + RIM_PX } });
    return { x: left, y: top, width: w, height: h, rgba: paint(slots, w, h) };
  });
  return { width, height, sheets, entries };
}
