import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { hashOf, recall, remember } from '../cache';
import { fail, messageOf } from '../fault';
import { subAssetId } from './ids';
import { objectAt } from './json';
import type { JsonObject } from './json';
import type { Asset, Project } from './project';

const FORMATS: Readonly<Record<string, string>> = { '.png': 'png', '.jpg': 'jpeg', '.jpeg': 'jpeg' };

const OWN_CODE = hashOf(readFileSync(__filename));

export const PICTURE_KINDS = Object.keys(FORMATS);
export const TEXTURE_ID = subAssetId('texture');
export const FRAME_ID = subAssetId('spriteFrame');

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Straight, not premultiplied. */
  readonly rgba: Buffer;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Borders = readonly [left: number, top: number, right: number, bottom: number];

/** A picture as Creator's importer would see it now, whatever its meta last recorded. */
export interface Picture extends Omit<Pixels, 'rgba'> {
  readonly hasAlpha: boolean;
  /** The part that its sprite frame shows. */
  readonly frame: Box;
  readonly borders: Borders;
}

/** It is decoded only when it or its settings have changed. */
export async function readPicture(project: Project, asset: Asset): Promise<Picture> {
  const settings = objectAt(asset.meta, 'subMetas', FRAME_ID, 'userData');
  const key = hashOf(OWN_CODE, asset.kind, JSON.stringify(settings), readFileSync(project.pathOf(asset)));
  const known = recall(key);
  if (known) return JSON.parse(String(known)) as Picture;
  const picture = measure(await readPixels(project, asset), settings);
  remember(key, Buffer.from(JSON.stringify(picture)));
  return picture;
}

export function readPixels(project: Project, asset: Asset): Promise<Pixels & { hasAlpha: boolean }> {
  return decode(project.pathOf(asset), asset.kind).catch((error: unknown) =>
    fail(asset.file, `cannot be read as a ${asset.kind.slice(1).toUpperCase()} (${messageOf(error)})`),
  );
}

function measure({ hasAlpha, ...pixels }: Pixels & { hasAlpha: boolean }, settings: JsonObject): Picture {
  const setting = (name: string): number => Number(settings[name] ?? 0);
  let frame: Box = { x: 0, y: 0, width: pixels.width, height: pixels.height };
  if (settings.trimType === 'auto') frame = opaqueBox(pixels, setting('trimThreshold')) ?? frame;
  if (settings.trimType === 'custom') {
    const [x, y] = [Math.min(setting('trimX'), frame.width - 1), Math.min(setting('trimY'), frame.height - 1)];
    frame = {
      x,
      y,
      width: Math.min(setting('width'), frame.width - x),
      height: Math.min(setting('height'), frame.height - y),
    };
  }
  const left = Math.min(setting('borderLeft'), frame.width);
  const top = Math.min(setting('borderTop'), frame.height);
  const right = Math.min(setting('borderRight'), frame.width - left);
  const bottom = Math.min(setting('borderBottom'), frame.height - top);
  return { width: pixels.width, height: pixels.height, hasAlpha, frame, borders: [left, top, right, bottom] };
}

export async function sizeOfPicture(project: Project, asset: Asset): Promise<Pick<Pixels, 'width' | 'height'>> {
  return sharp(readFileSync(project.pathOf(asset))).metadata();
}

async function decode(path: string, kind: string): Promise<Pixels & { hasAlpha: boolean }> {
  // From bytes, because sharp caches by path and would miss a replaced file.
  const image = sharp(readFileSync(path));
  const { format, hasAlpha } = await image.metadata();
  if (format !== FORMATS[kind]) throw new Error(`it is a ${format} file`);
  const { data, info } = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, rgba: data, hasAlpha };
}

/** The smallest box that holds every pixel with at least this alpha, if there is any. */
export function opaqueBox({ width, height, rgba }: Pixels, leastAlpha: number): Box | null {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((rgba[4 * (y * width + x) + 3] ?? 0) < leastAlpha) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Gives each clear pixel that touches the picture the colour beside it, which filtering would else darken. */
export function withBleed({ width, height, rgba }: Pixels): Pixels {
  const bled = Buffer.from(rgba);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (rgba[4 * (y * width + x) + 3] !== 0) continue;
      let [from, mostAlpha] = [-1, 0];
      for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
        for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
          const at = 4 * (row * width + column);
          if ((rgba[at + 3] ?? 0) > mostAlpha) [from, mostAlpha] = [at, rgba[at + 3] ?? 0];
        }
      }
      if (from >= 0) rgba.copy(bled, 4 * (y * width + x), from, from + 3);
    }
  }
  return { width, height, rgba: bled };
}

const ENCODINGS = {
  png: { compressionLevel: 9 },
  jpeg: { quality: 86, chromaSubsampling: '4:4:4', trellisQuantisation: true },
  // `exact` keeps the colours of clear pixels.
  webp: { lossless: true, exact: true, effort: 5 },
};

export function encodePicture({ width, height, rgba }: Pixels, format: keyof typeof ENCODINGS): Promise<Buffer> {
  return sharp(rgba, { raw: { width, height, channels: 4 } })
    .toFormat(format, ENCODINGS[format])
    .toBuffer();
}
