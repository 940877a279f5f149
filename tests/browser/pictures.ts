import sharp from 'sharp';

export async function pixelsOf(png: Buffer) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { rgba: data, width: info.width, height: info.height };
}

export function pngOf({ rgba, width, height }) {
  return sharp(Buffer.from(rgba), { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

/** The share of a picture in the barrel's orange, which every screen and the card have. A blank one has none. */
export function orangeShare({ rgba }: { rgba: ArrayLike<number> }) {
  let count = 0;
  for (let at = 0; at < rgba.length; at += 4) if (rgba[at] > 200 && rgba[at + 1] > 90 && rgba[at + 2] < 90) count++;
  return count / (rgba.length / 4);
}
