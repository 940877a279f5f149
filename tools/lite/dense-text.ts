// Bytes as the text of a JavaScript string: seven characters for six bytes, where base64 needs eight.

/** ASCII, less what a string must escape and what tools take for the end of a text. */
export const DIGITS = Array.from({ length: 128 }, (_, code) => code).filter(
  (code) => ![0, 10, 13, 26, 34, 92].includes(code),
);
export const BLOCK_BYTES = 6;
export const BLOCK_CHARS = 7;

/** The last block is filled up with zeros, which neither WebP nor deflate reads. */
export function bytesOfDense(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  DIGITS.forEach((code, value) => (values[code] = value));
  const bytes = new Uint8Array((text.length / BLOCK_CHARS) * BLOCK_BYTES);
  const radix = DIGITS.length;
  for (let place = 0, filled = 0; place < text.length;) {
    let block = 0;
    for (const end = place + BLOCK_CHARS; place < end; place++)
      block = block * radix + (values[text.charCodeAt(place)] ?? 0);
    const low = block % 0x1000000;
    const high = (block - low) / 0x1000000;
    bytes[filled++] = high >> 16;
    bytes[filled++] = high >> 8;
    bytes[filled++] = high;
    bytes[filled++] = low >> 16;
    bytes[filled++] = low >> 8;
    bytes[filled++] = low;
  }
  return bytes;
}
