import fc from 'fast-check';
import { aimDirection } from '../../assets/scripts/core/shot/aim';
import { traceShot } from '../../assets/scripts/core/shot/tracer';
import { TUNING } from '../../assets/scripts/core/tuning';
import { L, M, meteorAt, playFor, S, script, shoot, stagedRun, UP, XL } from '../support/runs';

const fireUp = (meteors, tier) => traceShot(meteors, aimDirection(UP, TUNING), tier, TUNING);
const column = (...sizes) => sizes.map((size, place) => meteorAt(size, 360, 800 - 150 * place));

describe('points', () => {
  test.each([
    ['S', [50, 150, 300, 600]],
    ['M', [0, 150, 600, 1500]],
    ['L', [0, 0, 300, 2100]],
  ])('a whole %s meteor, shot with S, M, L and XL, scores %j', (size, points) => {
    expect([S, M, L, XL].map((tier) => fireUp(column(size), tier).points)).toEqual(points);
  });

  test('chips score nothing, and the last one scores the kill', () => {
    const run = stagedRun(column('M'));
    expect([1, 2, 3].map(() => shoot(run, 300).points)).toEqual([0, 0, 150]);
    expect(run).toMatchObject({ score: 150, kills: 1, meteors: [] });
  });
});

describe('what a beam hits', () => {
  test('below power 6, only the nearest meteor', () => {
    const run = stagedRun(column('L', 'S'));
    shoot(run, 1000);
    expect(run.meteors.map(({ health }) => health)).toEqual([3, 1]);
  });

  test('from power 6, everything on its line at full power', () => {
    expect(fireUp(column('L', 'L', 'S'), L)).toMatchObject({ kills: 3, points: 900 });
  });

  test.each([
    ['S', S, 44],
    ['M', M, 62],
    ['L', L, 87],
    ['L', XL, 103],
  ])('%s meteors up to 1.2 radii and a half-width from its line', (size, tier, reachPx) => {
    const hits = (dx) => fireUp([meteorAt(size, 360 + dx, 500)], tier).strikes.length;
    expect([-reachPx - 1, -reachPx, reachPx, reachPx + 1].map(hits)).toEqual([0, 1, 1, 0]);
  });

  test('nothing behind the turret', () => {
    const right = aimDirection({ x: 720, y: 1180 }, TUNING);
    const shot = traceShot([meteorAt('S', 100, 1175), meteorAt('M', 600, 1170)], right, XL, TUNING);
    expect(shot.strikes.map(({ size }) => size)).toEqual(['M']);
  });

  test('any touch aims above the horizon, on its own side', () => {
    const anywhere = fc.integer({ min: -3000, max: 3000 });
    const property = fc.property(anywhere, anywhere, (x, y) => {
      const direction = aimDirection({ x, y }, TUNING);
      expect(Math.hypot(direction.x, direction.y)).toBeCloseTo(1, 12);
      expect(direction.y).toBeLessThan(-0.049);
      expect(Math.sign(direction.x)).toBe(Math.sign(x - 360));
    });
    fc.assert(property, { examples: [[360, 1180]] });
  });

  test('charging longer never destroys fewer, nor scores less', () => {
    const meteor = fc.tuple(fc.constantFrom('S', 'M', 'L'), fc.integer({ min: 240, max: 480 }), fc.nat(1179));
    const property = fc.property(fc.array(meteor), (places) => {
      const meteors = places.map((place) => meteorAt(...place));
      const top = fireUp(meteors, XL);
      for (const { kills, points } of [S, M, L].map((tier) => fireUp(meteors, tier))) {
        expect(top.kills).toBeGreaterThanOrEqual(kills);
        expect(top.points).toBeGreaterThanOrEqual(points);
      }
    });
    fc.assert(property);
  });

  test('the preview is the shot that a release then fires', () => {
    const run = script(stagedRun(column('S', 'M', 'L'), 50), [0, 'press']);
    playFor(run, 2100);
    const preview = run.previewShot();
    expect(preview.kills).toBe(3);
    expect(playFor(script(run, [0, 'release']), 10)[0].shot).toEqual(preview);
  });
});

describe('BEST HIT', () => {
  const afterShots = (...rounds) => {
    const run = stagedRun();
    for (const [holdMs, ...sizes] of rounds) {
      run.meteors.push(...column(...sizes));
      shoot(run, holdMs);
    }
    return run.bestShot;
  };

  test('is the most kills, whatever the points', () => {
    expect(afterShots([2000, 'S', 'S'], [2500, 'L'])).toMatchObject({ kills: 2, points: 600 });
  });

  test('goes to the higher points in a tie', () => {
    const best = afterShots([2000, 'S', 'S'], [2500, 'S', 'S'], [2000, 'S', 'M']);
    expect(best).toMatchObject({ kills: 2, points: 1200 });
  });

  test('needs a kill', () => {
    expect(afterShots([300, 'L'])).toBeNull();
  });
});

describe('misses', () => {
  test('a meteor is missed when its centre passes the turret', () => {
    const run = stagedRun([meteorAt('L', 100, 1179)]);
    expect(playFor(run, 900)).toEqual([]);
    expect(playFor(run, 200)).toMatchObject([{ kind: 'miss' }]);
  });

  test('the fifth ends the run, even if more land in that step, and nothing follows', () => {
    const run = stagedRun([100, 200, 300, 400, 500, 600].map((x) => meteorAt('S', x, 1180)));
    const log = playFor(script(run, [0, 'press']), 3000);
    expect(log.map(({ kind }) => kind)).toEqual(['miss', 'miss', 'miss', 'miss', 'miss', 'over']);
    expect(run).toMatchObject({ misses: 5, isOver: true, step: 1 });
  });
});
