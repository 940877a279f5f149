import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { THEMES } from '../../assets/scripts/app/themes/all-themes';
import { UserError } from '../fault';
import { FONT_PLANS, fontFile } from '../project/font-plans';
import { encodeSmallPng } from '../project/palette-png';
import type { Borders } from '../project/picture';
import { refreshMetas } from '../project/refresh-metas';
import { APOCALYPSE } from './apocalypse';
import { BATTLE } from './battle';
import { castOf } from './cast';
import { withFewColours } from './few-colours';
import { drawFontSheet } from './font-sheet';
import { ICONS } from './icons';
import { INTERFACE } from './interface';
import { LOGOS } from './logo';
import { SPACE } from './space';
import { loadFaces } from './studio';

const ARTWORKS = [...THEMES.flatMap(castOf), ...SPACE, ...APOCALYPSE, ...BATTLE, ...INTERFACE, ...ICONS, ...LOGOS];

/**
 * Draws the fonts, the pictures that are missing, and those named in `redraw` ("all" for every one).
 * Any other picture is left alone, since it may be a designer's. Gives the files that changed.
 */
export async function drawArt(root: string, redraw: readonly string[]): Promise<string[]> {
  const names = ARTWORKS.map(({ name }) => name);
  const unknown = redraw.find((name) => name !== 'all' && !names.includes(name));
  if (unknown !== undefined)
    throw new UserError(`There is no picture "${unknown}". The pictures are: ${names.join(', ')}.`);

  loadFaces();
  const written: string[] = [];
  const write = (file: string, bytes: Buffer): void => {
    const path = join(root, file);
    if (existsSync(path) && readFileSync(path).equals(bytes)) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
    written.push(file);
  };

  const borders = new Map<string, Borders>();
  for (const artwork of ARTWORKS) {
    const file = `assets/art/${artwork.name}.png`;
    if (artwork.borders) borders.set(file, artwork.borders);
    const wanted = redraw.includes('all') || redraw.includes(artwork.name) || !existsSync(join(root, file));
    if (wanted) write(file, await encodeSmallPng(withFewColours(artwork.render(), artwork.colours)));
  }
  for (const plan of FONT_PLANS) {
    const { sheet, description } = drawFontSheet(plan);
    write(fontFile(plan), Buffer.from(description));
    write(fontFile(plan).replace(/fnt$/, 'png'), await encodeSmallPng(withFewColours(sheet, plan.colours)));
  }
  return [...written, ...(await refreshMetas(root, borders))];
}
