// WeChat on iOS has been reported to garble grey PNGs, and those that an optimiser has cut to a few bits.
import sharp from 'sharp';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const BIT_DEPTH_AT = 24;
const COLOUR_TYPE_AT = 25;
const GREY_TYPES = [0, 4];

/** Whether it is a grey PNG, or one of fewer than 8 bits. */
export function isRiskyPng(bytes: Buffer): boolean {
  if (bytes.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE) return false;
  return (bytes[BIT_DEPTH_AT] ?? 8) < 8 || GREY_TYPES.includes(bytes[COLOUR_TYPE_AT] ?? -1);
}

/** A risky PNG's pixels in full colour. Any other file comes back as it is. */
export async function withSafePng(bytes: Buffer): Promise<Buffer> {
  return isRiskyPng(bytes) ? sharp(bytes).toColourspace('srgb').png({ compressionLevel: 9 }).toBuffer() : bytes;
}
