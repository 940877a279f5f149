import { aimOfFinger } from '../../../assets/scripts/app/play/thumb-aim';
import { TURRET } from '../../../assets/scripts/core/field';
import { aimDirection } from '../../../assets/scripts/core/shot/aim';
import { traceShotAt } from '../../../assets/scripts/core/shot/tracer';
import { TUNING } from '../../../assets/scripts/core/tuning';
import { LASER } from '../../../assets/scripts/core/weapons/laser';
import { startGame } from '../../support/games';
import { meteorAt, S } from '../../support/runs';

const range = (from, to, step) => Array.from({ length: 1 + (to - from) / step }, (_, place) => from + place * step);

/** To the right of straight up. */
function degreesAt(x, y) {
  const direction = aimDirection(aimOfFinger({ x, y }, TURRET), TUNING);
  return (Math.atan2(direction.x, -direction.y) * 180) / Math.PI;
}

function hits(finger, meteor) {
  return traceShotAt([meteor], aimOfFinger(finger, TURRET), S, TUNING, LASER).kills === 1;
}

test('level with the turret or below it, only the sideways place counts, and the aim stays 20° off the ground', () => {
  const xs = range(-200, 920, 10);
  const sweep = xs.map((x) => degreesAt(x, TURRET.y));
  expect(xs.map((x) => degreesAt(x, 1500))).toEqual(sweep);
  expect(Math.max(...sweep.map(Math.abs))).toBeLessThan(70);
  expect(sweep.filter((degrees, place) => degrees < sweep[place - 1] - 1e-9)).toEqual([]);
  expect(degreesAt(TURRET.x, 1200)).toBe(0);
  expect(degreesAt(TURRET.x + 10, 1200)).toBeLessThan(2.5);
});

test('the aim never jumps as a finger moves, and is the finger itself above the turret', () => {
  const points = range(0, 720, 8).flatMap((x) => range(1000, 1200, 1).map((y) => ({ x, y })));
  const turns = points.map(({ x, y }) => Math.abs(degreesAt(x, y) - degreesAt(x + 1, y + 1)));
  expect(Math.max(...turns)).toBeLessThan(1.5);
  expect(points.filter((at) => at.y <= TURRET.y - 100 && aimOfFinger(at, TURRET) !== at)).toEqual([]);
});

test('the thinnest beam can reach the smallest meteor until it lands, and a finger on one hits it down to 60 px', () => {
  const fingers = range(20, 700, 10).flatMap((x) => [1070, 1132].map((y) => ({ x, y })));
  const meteorsOn = (rows) => range(70, 650, 20).flatMap((x) => rows.map((y) => meteorAt('S', x, y)));
  const unreached = meteorsOn([1100, 1150, 1179]).filter((meteor) => !fingers.some((at) => hits(at, meteor)));
  expect(unreached).toEqual([]);
  expect(meteorsOn(range(1000, 1120, 10)).filter((meteor) => !hits(meteor, meteor))).toEqual([]);
});

test("the run's log holds the steered aim, so a replay needs no steering", () => {
  const { game, wait } = startGame();
  const thumb = { id: 1, x: 500, y: 1230, edgeGapPt: 100 };
  game.platform.touch.start(thumb);
  game.platform.touch.end(thumb);
  wait(1);
  const { marks } = game.lineup.run.taped.replay(1);
  expect(marks.at(-1)).toMatchObject({ x: 500, y: Math.round(aimOfFinger(thumb, TURRET).y) });
});
