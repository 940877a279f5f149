import { fail } from '../fault';
import { readFont } from '../project/bitmap-font';
import { ATLAS_SIDE_PX } from '../project/meta';
import { readPicture } from '../project/picture';
import type { Box, Picture, Pixels } from '../project/picture';
import type { Asset, Project } from '../project/project';
import { firstSight } from './first-sight';
import { layOutSheets, packWide, paintSheet, pieceName, slotFor } from './sheets';
import type { Layout, Slot } from './sheets';

const RIM_PX = 1;

/** One file of a lite package, and where it lies in the atlas. */
export interface Sheet extends Pixels {
  readonly x: number;
  readonly y: number;
  readonly layout: Layout;
}

export interface Atlas {
  readonly width: number;
  readonly height: number;
  /** Those of the first frame first, and above all the others. */
  readonly sheets: readonly Sheet[];
  readonly firstSheets: number;
  readonly pictures: ReadonlyMap<Asset, Picture>;
  /** By `pieceName`. */
  readonly places: ReadonlyMap<string, Box>;
}

/** The pictures under the auto-atlas's folder. Refuses more than Creator could pack onto one page. */
export async function atlasPictures(project: Project): Promise<Map<Asset, Picture>> {
  const pac = project.ofKind('.pac')[0] ?? fail('assets', 'has no auto-atlas (.pac) to hold its pictures');
  const folder = pac.file.replace(/[^/]+$/, '');
  const assets = project.ofKind('.png').filter(({ file }) => file.startsWith(folder));
  const pictures = await Promise.all(assets.map(async (asset) => [asset, await readPicture(project, asset)] as const));
  const slots = pictures.map(([{ file }, picture]) => slotFor(file, picture, picture.frame, RIM_PX));
  const { w: width, h: height } = packWide(slots);
  if (Math.max(width, height) > ATLAS_SIDE_PX) {
    const largest = slots.reduce((most, slot) => (slot.w * slot.h > most.w * most.h ? slot : most));
    fail(
      pac.file,
      `its pictures need ${width} × ${height} px, and one atlas has ${ATLAS_SIDE_PX} a side. The largest is ${largest.name}.`,
    );
  }
  return new Map(pictures);
}

/** A font's sheet is taken apart, since the first frame needs few of its glyphs. They have clear margins of their own. */
function slotsOf(project: Project, pictures: Atlas['pictures']): Slot[] {
  const fonts = project.ofKind('.fnt').map((font) => ({ font, ...readFont(project, font) }));
  return [...pictures].flatMap(([asset, picture]) => {
    const own = fonts.filter(({ sheet }) => sheet === asset);
    if (own.length === 0) return slotFor(pieceName(asset), picture, picture.frame, RIM_PX);
    return own.flatMap(({ font, config }) =>
      Object.entries(config.fontDefDictionary).map(([code, { rect }]) => {
        if (rect.x + rect.width > picture.width || rect.y + rect.height > picture.height)
          fail(font.file, `has a glyph outside ${asset.file}`);
        return slotFor(pieceName(font, code), picture, rect, 0);
      }),
    );
  });
}

/** The lite runtime's one texture. */
export async function packAtlas(project: Project): Promise<Atlas> {
  const pictures = await atlasPictures(project);
  const [slots, first] = [slotsOf(project, pictures), firstSight(project)];
  const [early = [], late = []] = [true, false].map((isFirst) =>
    layOutSheets(slots.filter(({ name }) => first.has(name) === isFirst)),
  );
  const [top, bottom] = [packWide(early), packWide(late)];
  for (const layout of late) layout.y += top.h;
  const places = new Map<string, Box>();
  const sheets = [...early, ...late].map((layout): Sheet => {
    for (const { name, frame, rimPx, x, y } of layout.slots)
      places.set(name, { ...frame, x: layout.x + x + rimPx, y: layout.y + y + rimPx });
    return { ...paintSheet(layout), x: layout.x, y: layout.y, layout };
  });
  return {
    width: Math.max(top.w, bottom.w),
    height: top.h + bottom.h,
    sheets,
    firstSheets: early.length,
    pictures,
    places,
  };
}
