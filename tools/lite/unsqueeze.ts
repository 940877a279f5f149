import inflate from 'tiny-inflate';
import type { Squeezed } from './pack-format';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** Engines limit how many arguments a call may have. */
const CHARS_PER_CALL = 8192;

/** The hosts have no `atob`. */
function bytesOf(base64: string): Uint8Array {
  const values = new Uint8Array(128);
  for (let value = 0; value < BASE64.length; value++) values[BASE64.charCodeAt(value)] = value;
  const bytes = new Uint8Array(base64.length);
  for (let place = 0, bits = 0, pending = 0, filled = 0; place < base64.length; place++) {
    pending = ((pending & 0xff) << 6) | (values[base64.charCodeAt(place)] ?? 0);
    bits += 6;
    if (bits >= 8) bytes[filled++] = pending >> (bits -= 8);
  }
  return bytes;
}

export function unsqueeze<T>({ chars, base64 }: Squeezed): T {
  return JSON.parse(textOf(inflate(bytesOf(base64), new Uint8Array(chars)))) as T;
}

/** A character for each byte. */
export function textOf(bytes: Uint8Array): string {
  let text = '';
  for (let from = 0; from < bytes.length; from += CHARS_PER_CALL)
    text += String.fromCharCode.apply(null, bytes.subarray(from, from + CHARS_PER_CALL) as unknown as number[]);
  return text;
}
