import { layOut } from '../../../assets/scripts/view/bundles/sheet-layout';

const [TALL, WIDE] = [
  { width: 100, height: 300 },
  { width: 300, height: 100 },
];
const SQUARE = { width: 100, height: 100 };
const at = (x: number, y: number) => ({ x, y });

test('sheets are joined in the line that wastes less, with a gap between them', () => {
  expect(layOut([TALL, SQUARE], 4096)).toEqual({ width: 100, height: 402, corners: [at(0, 0), at(0, 302)] });
  expect(layOut([WIDE, SQUARE], 4096)).toEqual({ width: 402, height: 100, corners: [at(0, 0), at(302, 0)] });
});

test("a small GPU gets the line that holds more, and no texture beyond the GPU's limit", () => {
  expect(layOut([TALL, SQUARE, SQUARE], 300)).toEqual({ width: 202, height: 300, corners: [at(0, 0), at(102, 0)] });
});
