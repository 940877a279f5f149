import { Random } from '../../assets/scripts/core/random';
import { withOwnPalette } from '../../tools/build/own-palette';

const SIDE = 64;
const CLEAR = [200, 10, 10, 0];

/** Its first pixel is clear, and each channel of the others is within `spread` of 0. */
function speckled(spread: number) {
  const random = new Random(1);
  const level = () => Math.floor(spread * random.fraction());
  const pixels = Array.from({ length: SIDE * SIDE }, (_, place) => (place ? [level(), level(), level(), 255] : CLEAR));
  return { width: SIDE, height: SIDE, rgba: Buffer.from(pixels.flat()) };
}

const coloursIn = ({ rgba }) => new Set(Array.from({ length: SIDE * SIDE }, (_, at) => rgba.readUInt32LE(4 * at))).size;

test('a picture of near colours is cut to 256, and its clear pixels keep theirs', async () => {
  const picture = speckled(16);
  const cut = await withOwnPalette(picture);
  expect(coloursIn(picture)).toBeGreaterThan(2000);
  expect(coloursIn(cut)).toBeLessThanOrEqual(256);
  expect([...cut.rgba.subarray(0, 4)]).toEqual(CLEAR);
});

test.each([
  ['has few colours', 6],
  ['would change too much', 256],
])('a picture that %s is left as it is', async (_, spread) => {
  const picture = speckled(spread);
  expect(await withOwnPalette(picture)).toBe(picture);
});
