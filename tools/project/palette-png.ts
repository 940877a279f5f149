// PNG with a palette. sharp writes one only through its quantiser, which moves colours even when they would all fit.
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { encodePng } from './picture';
import type { Pixels } from './picture';

export const PALETTE_COLOURS = 256;

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const INDEXED = 3;

/** Each as a 32-bit number with alpha highest. */
export function coloursOf({ rgba }: Pixels): Set<number> {
  const colours = new Set<number>();
  // Most pixels repeat the one before, and a comparison is far quicker than the set.
  for (let at = 0, last = -1; at < rgba.length; at += 4) {
    const colour = rgba.readUInt32LE(at);
    if (colour !== last) colours.add((last = colour));
  }
  return colours;
}

export function bitsFor(colourCount: number): number {
  return [1, 2, 4, 8].find((bits) => colourCount <= 2 ** bits) ?? 32;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Lossless: with a palette if the colours fit one, and else in full colour. */
export async function encodeSmallPng(pixels: Pixels): Promise<Buffer> {
  const { width, height, rgba } = pixels;
  const colours = [...coloursOf(pixels)].sort((a, b) => a - b);
  if (colours.length > PALETTE_COLOURS) return encodePng(pixels);
  const places = new Map(colours.map((colour, place) => [colour, place]));
  const bits = bitsFor(colours.length);
  // Each row begins with its filter, which stays 0: filters do not help indexed colour.
  const rowBytes = 1 + Math.ceil((width * bits) / 8);
  const rows = Buffer.alloc(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, last = -1, place = 0; x < width; x++) {
      const at = y * rowBytes + 1 + ((x * bits) >> 3);
      const colour = rgba.readUInt32LE(4 * (y * width + x));
      if (colour !== last) place = places.get((last = colour)) ?? 0;
      rows[at] = (rows[at] ?? 0) | (place << (8 - bits - ((x * bits) & 7)));
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, bits, INDEXED, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(colours.flatMap((colour) => [colour, colour >> 8, colour >> 16]))),
    chunk('tRNS', Buffer.from(colours.map((colour) => colour >>> 24))),
    chunk('IDAT', await promisify(deflate)(rows, { level: 9, memLevel: 7 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
