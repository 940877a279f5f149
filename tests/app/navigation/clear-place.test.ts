import { riseToClear } from '../../../assets/scripts/app/navigation/clear-place';

const band = (bottom, top, left = 0, right = 100) => ({ left, right, bottom, top });
const [FRAME, NOTICE] = [band(0, 1000), band(900, 980)];

test.each([
  ['stays where a button is only beside it', NOTICE, [band(880, 1000, 100, 200)], 0],
  ['goes under a button at the top', NOTICE, [band(880, 1000)], -104],
  ['passes a gap that is too small', NOTICE, [band(880, 1000), band(700, 850)], -284],
  ['goes up when that is the shorter way', band(200, 280), [band(100, 220)], 24],
  ['has no place where there is no room at all', NOTICE, [FRAME], null],
])('a notice %s', (_, notice, buttons, rise) => {
  expect(riseToClear(notice, buttons, FRAME)).toBe(rise);
});
