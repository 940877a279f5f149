// The pictures and sounds of a lite package.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, recall, remember } from '../cache';
import type { PackedEdges, PackedRect } from '../lite/pack-format';
import { objectAt } from '../project/json';
import { encodePicture, PICTURE_KINDS, readPicture, readPixels, TEXTURE_ID } from '../project/picture';
import type { Box, Picture, Pixels } from '../project/picture';
import type { Asset, Project } from '../project/project';
import { atlasOf, layOutSheets, settingsOf } from './atlas';
import { withOwnPalette } from './own-palette';
import { withSafePng } from './safe-png';

const ID_DIGITS = 10;
const SHEET_CODE = ['media.ts', 'atlas.ts', 'own-palette.ts', '../project/picture.ts'].map((file) =>
  join(__dirname, file),
);

/** A file that an asset loads. The web takes sheets as WebP, which is smaller and which the hosts refuse. */
export type Media = (isForWeb: boolean) => Promise<{ readonly kind: string; readonly bytes: Buffer }>;

export interface Texture {
  readonly id: string;
  readonly isSmooth: boolean;
  readonly media: Media;
}

/** Where a picture's frame is to be found. */
export interface Placement {
  readonly texture: Texture;
  readonly rect: PackedRect;
  readonly borders: PackedEdges;
  readonly trim: PackedEdges;
}

export function asItIs({ kind }: Asset, bytes: Buffer): Media {
  return async () => ({ kind, bytes: await withSafePng(bytes) });
}

/** Its name in a package. It comes from the path, so a new file has one before it has a meta. */
export function idOf({ file }: Asset): string {
  return hashOf(file).slice(0, ID_DIGITS);
}

/** Those pictures of the project that are `isWanted` or share an atlas, each on a sheet or loose. */
export async function placePictures(
  project: Project,
  isWanted: (asset: Asset) => boolean,
): Promise<Map<Asset, Placement>> {
  const all = project.ofKind(...PICTURE_KINDS).map((asset) => ({ asset, atlas: atlasOf(project, asset) }));
  const wanted = all.filter(({ asset, atlas }) => isWanted(asset) || (atlas && !settingsOf(atlas).filterUnused));
  const read = await Promise.all(
    wanted.map(async (one) => ({ ...one, picture: await readPicture(project, one.asset) })),
  );
  const bytesOf = (asset: Asset): Buffer => readFileSync(project.pathOf(asset));

  const placements = new Map<Asset, Placement>();
  for (const { asset, picture } of read) {
    const isSmooth = objectAt(asset.meta, 'subMetas', TEXTURE_ID, 'userData').magfilter !== 'nearest';
    const texture = { id: `${idOf(asset)}-loose`, isSmooth, media: asItIs(asset, bytesOf(asset)) };
    placements.set(asset, placement(texture, picture, picture.frame));
  }
  for (const atlas of project.ofKind('.pac')) {
    const pictures = new Map(read.filter((one) => one.atlas === atlas).map(({ asset, picture }) => [asset, picture]));
    const fullPixelsOf = (asset: Asset): Promise<Pixels> => readPixels(project, asset);
    const cutPixelsOf = async (asset: Asset): Promise<Pixels> => {
      // Stretching would show a palette's steps.
      const isSliced = pictures.get(asset)?.borders.some((px) => px > 0);
      return isSliced ? fullPixelsOf(asset) : withOwnPalette(await fullPixelsOf(asset));
    };
    layOutSheets(atlas, pictures).forEach((sheet, page) => {
      const members = Array.from(sheet.places.keys());
      const sources = [...SHEET_CODE.map((path) => readFileSync(path)), ...members.map(bytesOf)];
      const key = hashOf(...sources, JSON.stringify([atlas.meta, members.map(({ meta }) => meta)]));
      const media: Media = async (isForWeb) => {
        const format = isForWeb ? 'webp' : 'png';
        // Palettes make a WebP sheet larger.
        const pixelsOf = isForWeb ? fullPixelsOf : cutPixelsOf;
        const name = `${key}.${format}`;
        return {
          kind: `.${format}`,
          bytes: recall(name) ?? remember(name, await encodePicture(await sheet.paint(pixelsOf), format)),
        };
      };
      const isSmooth = settingsOf(atlas).textureSetting.magfilter !== 'nearest';
      const texture = { id: `${idOf(atlas)}-${page + 1}`, isSmooth, media };
      for (const [asset, picture] of pictures) {
        const place = sheet.places.get(asset);
        if (place) placements.set(asset, placement(texture, picture, place));
      }
    });
  }
  return placements;
}

function placement(texture: Texture, { frame, width, height, borders }: Picture, place: Box): Placement {
  const trim = [frame.x, frame.y, width - frame.x - frame.width, height - frame.y - frame.height] as const;
  return { texture, rect: [place.x, place.y, place.width, place.height], borders, trim };
}
