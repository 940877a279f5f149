// Cuts a picture to 256 colours of its own, which makes its sheet about a fifth smaller.
// One palette for a whole sheet would halve it, but shows as grain on the turret and as streaks on the buttons.
import sharp from 'sharp';
import type { Pixels } from '../project/picture';

const PALETTE_COLOURS = 256;
/** In levels of 255, as a root mean square. A textured picture hides this much, even at 3×. */
const MOST_CHANGE = 3;

/** A picture that has few colours, or that would change too much, comes back as it is. */
export async function withOwnPalette(pixels: Pixels): Promise<Pixels> {
  const { width, height, rgba } = pixels;
  if (!hasManyColours(rgba)) return pixels;
  const png = await sharp(rgba, { raw: { width, height, channels: 4 } })
    .png({ palette: true, dither: 0 })
    .toBuffer();
  const cut = await sharp(png).ensureAlpha().raw().toBuffer();
  // A palette has only one clear colour, which filtering would mix into the edges.
  for (let at = 0; at < rgba.length; at += 4) if (rgba[at + 3] === 0) rgba.copy(cut, at, at, at + 4);
  return changeBetween(rgba, cut) <= MOST_CHANGE ? { width, height, rgba: cut } : pixels;
}

function hasManyColours(rgba: Buffer): boolean {
  const colours = new Set<number>();
  for (let at = 0; at < rgba.length && colours.size <= PALETTE_COLOURS; at += 4)
    if (rgba[at + 3] !== 0) colours.add(rgba.readUInt32LE(at));
  return colours.size > PALETTE_COLOURS;
}

/** Over the pixels that show. A colour counts for as much as it covers. */
function changeBetween(before: Buffer, after: Buffer): number {
  const shown = (rgba: Buffer, at: number): number =>
    at % 4 === 3 ? (rgba[at] ?? 0) : ((rgba[at] ?? 0) * (rgba[at | 3] ?? 0)) / 255;
  let [squares, count] = [0, 0];
  for (let at = 0; at < before.length; at++) {
    if (before[at | 3] === 0) continue;
    squares += (shown(before, at) - shown(after, at)) ** 2;
    count++;
  }
  return Math.sqrt(squares / count);
}
