import fc from 'fast-check';
import { playBotRun } from '../../assets/scripts/core/bots/bot-run';
import { CAREFUL, SKILLS } from '../../assets/scripts/core/bots/skills';
import { Run } from '../../assets/scripts/core/run';
import { aimDirection } from '../../assets/scripts/core/shot/aim';
import { traceShot } from '../../assets/scripts/core/shot/tracer';
import { TUNING } from '../../assets/scripts/core/tuning';
import { WEAPONS } from '../../assets/scripts/core/weapons/all-weapons';
import { meteorAt, NORMAL, playFor, script, shoot, stagedRun, UP } from '../support/runs';

const [LASER, SCATTER, HOMING, RAPID] = WEAPONS;

/** A meteor this far from the turret, at this angle to the right of straight up. */
const at = (size, degrees, px = 700) =>
  meteorAt(size, 360 + px * Math.sin((degrees * Math.PI) / 180), 1180 - px * Math.cos((degrees * Math.PI) / 180));
const fireUp = (weapon, rank, meteors, tuning = TUNING) =>
  traceShot(meteors, aimDirection(UP, tuning), weapon.tiers(tuning)[rank], tuning, weapon);

test.each([
  [LASER, [300, 1000, 2000, 2500], [1, 3, 6, 12]],
  [SCATTER, [300, 1000, 2000, 3000], [1, 3, 6, 12]],
  [HOMING, [300, 950, 2000, 2550], [1, 3, 6, 11]],
  [RAPID, [200, 1000, 2000, 2200], [1, 3, 6, 9]],
])('weapon %# reaches its tiers at its own times, and fires itself at the last', (weapon, times, powers) => {
  const log = playFor(script(stagedRun([], 1, { weapon }), [0, 'press']), times[3] + 50);
  expect(log.map(({ ms }) => ms)).toEqual(times);
  expect(log.map((event) => (event.tier ?? event.shot.tier).power)).toEqual(powers);
});

describe('scatter', () => {
  test('has a beam at 12° on each side, which is weak and stops at what it hits', () => {
    const run = stagedRun([at('M', -12), at('S', 12, 500), at('S', 12, 900), at('L', 0), at('S', 20)], 1, {
      weapon: SCATTER,
    });
    expect(shoot(run, 2000)).toMatchObject({ kills: 2, points: 350 });
    expect(run.meteors.map(({ size, health }) => size + health)).toEqual(['M2', 'S1', 'S1']);
  });

  test('gives a meteor one beam, however many cross it', () => {
    const run = stagedRun([at('L', 0, 150)], 1, { weapon: SCATTER });
    expect([shoot(run, 300).strikes.length, run.meteors[0].health]).toEqual([1, 5]);
  });
});

describe('homing', () => {
  test('snaps to a meteor within 12°, and not beyond', () => {
    expect([-12.1, -11.9, 11.9, 12.1].map((degrees) => fireUp(HOMING, 0, [at('S', degrees)]).kills)).toEqual([
      0, 1, 1, 0,
    ]);
  });

  test('takes the one nearest the aim, and pierces along the snapped line', () => {
    const line = [at('S', 5, 900), at('M', 5, 1100)];
    const { strikes } = fireUp(HOMING, 2, [at('S', -9, 300), ...line]);
    expect(strikes.map(({ targetId }) => targetId)).toEqual(line.map(({ id }) => id));
  });
});

test('no weapon strikes a target twice, or scores what it does not kill', () => {
  const meteor = fc.tuple(fc.constantFrom('S', 'M', 'L'), fc.integer({ min: -25, max: 25 }), fc.nat(1100));
  const property = fc.property(fc.constantFrom(...WEAPONS), fc.nat(3), fc.array(meteor), (weapon, rank, places) => {
    const { strikes, direction } = fireUp(
      weapon,
      rank,
      places.map((place) => at(...place)),
    );
    expect(new Set(strikes.map(({ targetId }) => targetId)).size).toBe(strikes.length);
    for (const { effect, points } of strikes) expect(points > 0).toBe(effect === 'kill');
    expect(Math.hypot(direction.x, direction.y)).toBeCloseTo(1);
  });
  fc.assert(property);
});

test.each([undefined, { shields: 2, health: 24 }])(
  'one seed gives one sky, whichever weapon is held (boss: %j)',
  (boss) => {
    const skies = WEAPONS.map((weapon) => {
      const entries = [];
      playBotRun({ seed: 4, pace: { ...NORMAL, boss }, weapon, skill: SKILLS.limit }, ({ kind, meteor }) => {
        if (kind === 'enter') entries.push([meteor.size, meteor.entryX, meteor.entryStep]);
      });
      return entries.slice(0, 60);
    });
    expect(skies[0]).toHaveLength(60);
    expect(skies).toEqual(WEAPONS.map(() => skies[0]));
  },
);

test('a weapon that is slower than the guard allows for is refused', () => {
  const weapon = { ...LASER, name: 'cannon', tiers: ({ tiers: [s, ...rest] }) => [{ ...s, holdMs: 400 }, ...rest] };
  expect(() => new Run({ seed: 1, pace: NORMAL, weapon })).toThrow('the cannon must destroy S in one shot as soon as');
});

test('the efficiency formula pays 100 for a matched kill, and less for spare power', () => {
  const points = (rank, size) => fireUp(LASER, rank, [at(size, 0)], { ...TUNING, scoring: 'efficiency' }).points;
  expect([points(0, 'S'), points(2, 'L'), points(1, 'S'), points(3, 'L')]).toEqual([100, 100, 33, 50]);
});

test('a bot that may let an S meteor go does so, and fires XL at a larger one instead', () => {
  const logOf = (seed, sacrifices) => {
    const log = [];
    playBotRun(
      { seed, pace: NORMAL, skill: SKILLS.expert, daring: { ...CAREFUL, sacrifices } },
      ({ shot, kind, meteor }) => {
        if (shot || kind === 'miss') log.push(shot ? `${shot.tier.name} ${shot.points}` : `missed ${meteor.size}`);
      },
    );
    return log;
  };
  const [careful, daring] = [logOf(10, 0), logOf(10, 1)];
  const parted = daring.findIndex((entry, place) => entry !== careful[place]);
  expect([careful[parted], ...daring.slice(parted, parted + 2)]).toEqual(['S 50', 'missed S', 'XL 1500']);
});
