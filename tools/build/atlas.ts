// Packs the pictures under each auto-atlas onto sheets, as Creator does in a build.
import { posix } from 'node:path';
import potpack from 'potpack';
import { objectAt } from '../project/json';
import { ATLAS_DEFAULTS } from '../project/meta';
import { FRAME_ID, withBleed } from '../project/picture';
import type { Box, Picture, Pixels } from '../project/picture';
import type { Asset, Project } from '../project/project';

/** A picture's edge is repeated this far outward, so that filtering never reads its neighbour. */
const RIM_PX = 1;

interface Slot {
  readonly asset: Asset;
  readonly picture: Picture;
  readonly w: number;
  readonly h: number;
  x: number;
  y: number;
}

export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly places: ReadonlyMap<Asset, Box>;
  paint(pixelsOf: (asset: Asset) => Promise<Pixels>): Promise<Pixels>;
}

/** The nearest auto-atlas in the picture's folder or above it, unless the picture's meta keeps it out. */
export function atlasOf(project: Project, { file, meta, kind }: Asset): Asset | undefined {
  const { packable = kind === '.png' } = objectAt(meta, 'subMetas', FRAME_ID, 'userData');
  const above = project.ofKind('.pac').filter((pac) => file.startsWith(`${posix.dirname(pac.file)}/`));
  return packable ? above.sort((a, b) => posix.dirname(b.file).length - posix.dirname(a.file).length)[0] : undefined;
}

export function settingsOf(atlas: Asset): typeof ATLAS_DEFAULTS {
  return { ...ATLAS_DEFAULTS, ...objectAt(atlas.meta, 'userData') };
}

/** As many sheets as it takes. A picture that is larger than a sheet is on none, and stays loose. */
export function layOutSheets(atlas: Asset, pictures: ReadonlyMap<Asset, Picture>): Sheet[] {
  const { maxWidth, maxHeight, contourBleed } = settingsOf(atlas);
  const waiting = Array.from(pictures, ([asset, picture]): Slot => {
    const { width, height } = picture.frame;
    return { asset, picture, w: width + 2 * RIM_PX, h: height + 2 * RIM_PX, x: 0, y: 0 };
  }).filter(({ w, h }) => w <= maxWidth && h <= maxHeight);
  // The smallest go together on the first sheet, since they are the ones that are drawn by turns.
  waiting.sort((a, b) => a.w * a.h - b.w * b.h);

  const sheets: Sheet[] = [];
  while (waiting.length > 0) {
    let count = waiting.length;
    while (!arrange(waiting.slice(0, count), maxWidth, maxHeight)) count--;
    sheets.push(sheetOf(waiting.splice(0, count), contourBleed));
  }
  return sheets;
}

/** Says whether they fit. The packer aims for a square; a flat box makes it use the whole width instead. */
function arrange(slots: readonly Slot[], maxWidth: number, maxHeight: number): boolean {
  const fits = ({ w, h }: { w: number; h: number }): boolean => w <= maxWidth && h <= maxHeight;
  return fits(potpack([...slots])) || fits(potpack([...slots, { w: maxWidth, h: 0 }])) || slots.length === 1;
}

function sheetOf(slots: readonly Slot[], bleeds: boolean): Sheet {
  const width = Math.max(...slots.map(({ x, w }) => x + w));
  const height = Math.max(...slots.map(({ y, h }) => y + h));
  const paint: Sheet['paint'] = async (pixelsOf) => {
    const rgba = Buffer.alloc(4 * width * height);
    for (const { asset, picture, x, y, w, h } of slots) {
      const pixels = await pixelsOf(asset);
      const [{ frame }, source] = [picture, bleeds ? withBleed(pixels) : pixels];
      for (let row = 0; row < h; row++) {
        const from = 4 * ((frame.y + Math.min(frame.height - 1, Math.max(0, row - RIM_PX))) * source.width + frame.x);
        const [line, to] = [source.rgba.subarray(from, from + 4 * frame.width), 4 * ((y + row) * width + x)];
        rgba.fill(line.subarray(0, 4), to, to + 4 * RIM_PX);
        rgba.fill(line.subarray(-4), to + 4 * (w - RIM_PX), to + 4 * w);
        line.copy(rgba, to + 4 * RIM_PX);
      }
    }
    return { width, height, rgba };
  };
  const places = slots.map(
    ({ asset, picture, x, y }) => [asset, { ...picture.frame, x: x + RIM_PX, y: y + RIM_PX }] as const,
  );
  return { width, height, places: new Map(places), paint };
}
