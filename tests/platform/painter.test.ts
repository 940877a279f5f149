import { createCanvas } from '@napi-rs/canvas';
import { paint } from '../../assets/scripts/platform/painter';

const COLOURS = { r: '#ff0000', g: '#00ff00', b: '#0000ff' };

/** An atlas with a pixel for each letter. */
function atlasOf(rows: string[]) {
  const atlas = createCanvas(rows[0].length, rows.length);
  const pen = atlas.getContext('2d');
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => Object.assign(pen, { fillStyle: COLOURS[letter] }).fillRect(x, y, 1, 1)),
  );
  return atlas;
}

function painted(picture, pose = {}): string[] {
  const [canvas, size] = [createCanvas(1, 1), { width: 4, height: 4 }];
  // Its part is the left half of its top row.
  const trimmed = { ...size, offset: { x: -1, y: -1.5 }, ...picture };
  paint(canvas, { ...size, marks: [{ kind: 'picture', picture: trimmed, centre: { x: 2, y: 2 }, ...size, ...pose }] });
  const letterAt = (x, y) =>
    'rgb'[
      canvas
        .getContext('2d')
        .getImageData(x, y, 1, 1)
        .data.findIndex((value) => value > 200)
    ] ?? '.';
  return [0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => letterAt(x, y)).join(''));
}

const UPRIGHT = { image: atlasOf(['bbbb', 'brgb', 'bbbb']), part: { x: 1, y: 1, width: 2, height: 1 } };

test('a trimmed picture is cut out of its atlas, and lies where it did before the trimming', () => {
  expect(painted(UPRIGHT)).toEqual(['rg..', '....', '....', '....']);
});

test('a picture that the atlas has turned comes out upright', () => {
  const image = atlasOf(['bbb', 'brb', 'bgb', 'bbb']);
  expect(painted({ ...UPRIGHT, image, isTurned: true })).toEqual(painted(UPRIGHT));
});

test('a picture turns clockwise about the middle of its whole size', () => {
  expect(painted(UPRIGHT, { radians: Math.PI / 2 })).toEqual(['...r', '...g', '....', '....']);
});
