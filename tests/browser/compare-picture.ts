import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import sharp from 'sharp';
import { keepPicture } from './chromium';
import { pixelsOf, pngOf } from './pictures';

const FOLDER = join(__dirname, 'references');

/** Room for another version of Chromium to round an edge differently. One small character is more than this. */
const MOST_DIFFERENT_PIXELS = 20;
/** How far apart two colours may be, where black and white are 1 apart. */
const COLOUR_THRESHOLD = 0.07;
/** This moves no channel by more than 2 levels of 255, and makes the file much smaller. */
const STORED_AS = { nearLossless: true, quality: 60, effort: 6 };

/** Gives a sentence if the picture is not as its reference. With RECORD set, it becomes the reference. */
export async function differencesFromReference(name: string, png: Buffer): Promise<string[]> {
  const { rgba, width, height } = await pixelsOf(keepPicture(`reference-${name}`, png));
  const file = join(FOLDER, `${name}.webp`);
  if (process.env.RECORD) await sharp(png).webp(STORED_AS).toFile(file);

  const reference = await pixelsOf(readFileSync(file));
  const advice = 'If the change is meant, run RECORD=1 npm run test:browser -- references';
  if (reference.width !== width || reference.height !== height) return [`${name} has another size. ${advice}`];
  const marked = Buffer.alloc(rgba.length);
  const options = { threshold: COLOUR_THRESHOLD, includeAA: true };
  const count = pixelmatch(reference.rgba, rgba, marked, width, height, options);
  if (count <= MOST_DIFFERENT_PIXELS) return [];
  keepPicture(`reference-${name}-diff`, await pngOf({ rgba: marked, width, height }));
  return [`${name} differs in the ${count} red pixels of test-results/screens/reference-${name}-diff.png. ${advice}`];
}
