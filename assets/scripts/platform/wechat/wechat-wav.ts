const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;

/** A WAV file of one channel, in 16 bits. */
export function wavOf(samples: Float32Array, sampleRate: number): ArrayBuffer {
  const dataBytes = SAMPLE_BYTES * samples.length;
  const buffer = new ArrayBuffer(HEADER_BYTES + dataBytes);
  const file = new DataView(buffer);
  const putText = (at: number, text: string): void =>
    text.split('').forEach((char, place) => file.setUint8(at + place, char.charCodeAt(0)));
  putText(0, 'RIFF');
  file.setUint32(4, buffer.byteLength - 8, true);
  putText(8, 'WAVEfmt ');
  // The format takes 16 bytes, and is plain PCM in one channel.
  file.setUint32(16, 16, true);
  file.setUint16(20, 1, true);
  file.setUint16(22, 1, true);
  file.setUint32(24, sampleRate, true);
  file.setUint32(28, SAMPLE_BYTES * sampleRate, true);
  file.setUint16(32, SAMPLE_BYTES, true);
  file.setUint16(34, 8 * SAMPLE_BYTES, true);
  putText(36, 'data');
  file.setUint32(40, dataBytes, true);
  samples.forEach((level, place) =>
    file.setInt16(HEADER_BYTES + SAMPLE_BYTES * place, 0x7fff * Math.max(-1, Math.min(1, level)), true),
  );
  return buffer;
}
