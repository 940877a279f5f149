const RATE = 8000;

/** A WAV file of a quiet tone. */
export function wav(seconds: number) {
  const samples = Buffer.from(Array.from({ length: seconds * RATE }, (_, at) => 128 + 40 * Math.sin(at / 3)));
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  for (const [at, value] of [
    [4, 36 + samples.length],
    [16, 16],
    [20, 0x10001],
    [24, RATE],
    [28, RATE],
    [32, 0x80001],
    [40, samples.length],
  ])
    header.writeUInt32LE(value, at);
  return Buffer.concat([header, samples]);
}
