import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import type { Image } from '@napi-rs/canvas';
import { THEMES } from '../../assets/scripts/app/themes/all-themes';
import { identityFaults } from '../check/identity';
import { FaultError, UserError, warningOf } from '../fault';
import { fontPlans } from '../project/font-plans';
import { artFolder } from '../project/game-bundles';
import { formatJson } from '../project/json';
import type { JsonObject } from '../project/json';
import { encodePicture, withBleed } from '../project/picture';
import { hashOf, picturesAt, readSlots, SLOTS_FILE, wordsHashOf } from '../project/picture-slots';
import type { Slot } from '../project/picture-slots';
import { Project } from '../project/project';
import { refreshMetas } from '../project/refresh-metas';
import { ScriptIndex } from '../project/scripts';
import { ARTWORKS, pathOf } from './artworks';
import { loadFaces } from './canvas';
import { drawFontSheets } from './font-sheet';
import { PICTURE_PAGE, picturePage } from './picture-page';

/**
 * Draws the fonts, the pictures that are missing, the logos after a change of name, and those named in `redraw` ("all" for every one).
 * Any other picture is left alone, since it may be a designer's. Gives the files that changed.
 */
export async function drawArt(root: string, redraw: readonly string[]): Promise<string[]> {
  const unknown = redraw.find((name) => name !== 'all' && !ARTWORKS.some((artwork) => artwork.name === name));
  if (unknown !== undefined)
    throw new UserError(
      `There is no picture "${unknown}". The pictures are: ${ARTWORKS.map(({ name }) => name).join(', ')}.`,
    );

  const faults = identityFaults();
  if (faults.length > 0) throw new FaultError(faults);

  loadFaces();
  const written: string[] = [];
  const write = (file: string, contents: Buffer | string): void => {
    const path = join(root, file);
    if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    written.push(file);
  };

  const [project, oldSlots] = [new Project(root), readSlots()];
  const slots: Record<string, Slot> = {};
  const newFrames = new Map<string, JsonObject>();
  const files = new Map<string, string>();
  const load = async (name: string): Promise<Image | undefined> => {
    const file = files.get(name);
    return file === undefined ? undefined : loadImage(readFileSync(join(root, file)));
  };
  for (const artwork of ARTWORKS) {
    const { isBackground, borders: [borderLeft, borderTop, borderRight, borderBottom] = [] } = artwork;
    const path = pathOf(project, artwork);
    const [existing] = picturesAt(project, path);
    const wordsHash = wordsHashOf(path);
    const isRenamed = existing !== undefined && wordsHash !== oldSlots[path]?.wordsHash;
    const isOutdated = isRenamed && hashOf(readFileSync(join(root, existing.file))) === oldSlots[path]?.fileHash;
    const isMissing = !existing && !(artwork.isOptional && path in oldSlots);
    const isWanted = isMissing || isOutdated || redraw.includes('all') || redraw.includes(artwork.name);
    if (isRenamed && !isWanted) {
      const cause = `is your own picture, so it was kept, and may show the old name. Replace it, or run npm run art -- --redraw ${artwork.name}.`;
      console.error(warningOf({ file: existing.file, cause }));
    }
    const known = isWanted ? undefined : oldSlots[path];
    const pixels = known ? undefined : await artwork.render(load);
    const slot = known ?? { width: pixels?.width ?? 0, height: pixels?.height ?? 0, isBackground };
    slots[path] = { ...slot, wordsHash };
    const file = existing?.file ?? `${path}.${isBackground ? 'jpg' : 'png'}`;
    if (existing || isWanted) files.set(artwork.name, file);
    if (!isWanted || !pixels) continue;
    newFrames.set(file, { borderLeft, borderTop, borderRight, borderBottom });
    const bytes = await encodePicture(withBleed(pixels), /\.png$/i.test(file) ? 'png' : 'jpeg');
    write(file, bytes);
    if (wordsHash) slots[path] = { ...slot, wordsHash, fileHash: hashOf(bytes) };
  }
  for (const { bundle } of THEMES) {
    const atlas = `${artFolder(bundle)}/atlas.pac`;
    // A new theme gets one, so that its field is drawn from one texture.
    if (!project.assets.some(({ file }) => file === artFolder(bundle)))
      write(atlas, '{\n  "__type__": "cc.SpriteAtlas"\n}');
  }
  for (const { file, sheet, description } of fontPlans(project, new ScriptIndex(project)).flatMap(drawFontSheets)) {
    write(file, description);
    write(file.replace(/fnt$/, 'png'), await encodePicture(sheet, 'png'));
  }
  const metas = await refreshMetas(root, newFrames);

  const sorted = Object.fromEntries(Object.entries(slots).sort(([a], [b]) => (a < b ? -1 : 1)));
  write(SLOTS_FILE, formatJson(sorted));
  write(PICTURE_PAGE, picturePage(new Project(root), sorted));
  return [...written, ...metas];
}
