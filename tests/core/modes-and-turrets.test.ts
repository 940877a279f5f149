import { playBotRun } from '../../assets/scripts/core/bots/bot-run';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import { directionTo, nearestFirst } from '../../assets/scripts/core/geometry';
import { ENDLESS } from '../../assets/scripts/core/modes/endless';
import { Run } from '../../assets/scripts/core/run';
import { Fall } from '../../assets/scripts/core/sky/fall';
import { newMeteor } from '../../assets/scripts/core/sky/motion';
import { HOMING } from '../../assets/scripts/core/weapons/homing';
import { LASER } from '../../assets/scripts/core/weapons/laser';
import { meteorAt, NORMAL, playFor, shoot, stagedRun } from '../support/runs';

const TWINS = { ...ENDLESS, turrets: [160, 560].map((x) => ({ x, y: 1180, powerShare: 0.5 })) };
const CROSSING = { x: 360, y: 780 };

describe('two turrets', () => {
  test('each fire half the power, rounded up, and a meteor takes the sum', () => {
    const run = stagedRun([meteorAt('L', 360, 780)], 1, { mode: TWINS });
    const { beams, strikes } = shoot(run, 1000, CROSSING);
    expect(beams.map(({ origin, power }) => [origin.x, power])).toEqual([
      [160, 2],
      [560, 2],
    ]);
    expect([strikes.length, run.meteors[0].health]).toEqual([1, 2]);
  });

  test('cross before two meteors and take both, and pierce by the tier and not by their share', () => {
    const beyond = () => [meteorAt('S', 460, 580), meteorAt('S', 260, 580), meteorAt('M', 560, 380)];
    const kills = (holdMs) => shoot(stagedRun(beyond(), 1, { mode: TWINS }), holdMs, CROSSING).kills;
    expect([kills(1000), kills(2000)]).toEqual([2, 3]);
  });

  test('each home in from their own place', () => {
    const run = stagedRun([meteorAt('S', 430, 780), meteorAt('S', 290, 780)], 1, { mode: TWINS, weapon: HOMING });
    expect(shoot(run, 300, CROSSING).kills).toBe(2);
  });
});

test('convoys head for a turret that has moved, meteors land on its row, and a bot plays it fairly', () => {
  const mode = { ...ENDLESS, turrets: [{ x: 200, y: 1100 }] };
  const landed = playFor(new Run({ seed: 1, pace: NORMAL, mode }), 30_000).filter(({ kind }) => kind === 'miss');
  expect(landed.map(({ meteor }) => Math.floor(meteor.y / 10))).toEqual([110, 110, 110, 110, 110]);
  expect(landed.slice(2).map(({ meteor }) => Math.round(meteor.x / 10))).toEqual([20, 20, 20]);
  expect(playBotRun({ seed: 1, pace: NORMAL, mode, skill: SKILLS.limit }).cleanMeteors).toBeGreaterThanOrEqual(100);
});

describe('a mode with a spawner of its own', () => {
  const hover = (fallen, ageSeconds) => ({ x: fallen.x, y: 500 + ageSeconds });
  const mode = {
    ...ENDLESS,
    numbers: { seconds: 5 },
    spawner: ({ tuning }) => ({
      fall: new Fall(100, 0, 100),
      surgeStep: null,
      entering: (entryStep) =>
        (entryStep === 1 ? [1, 2] : []).map((id) =>
          newMeteor(
            { size: 'S', x: 240 * id, y: 500, path: hover },
            { id, entryStep, entryFallPx: 0, convoy: null },
            tuning,
          ),
        ),
    }),
    isWon: ({ targets }) => targets.length === 0,
    isLost({ seconds }) {
      return seconds >= this.numbers.seconds;
    },
  };

  test('is lost when it says so', () => {
    const run = new Run({ seed: 1, pace: NORMAL, mode });
    expect(playFor(run, 9000).map(({ kind }) => kind)).toEqual(['enter', 'enter', 'over']);
    expect([run.outcome, run.seconds, Math.round(run.meteors[0].y)]).toEqual(['lost', 5, 505]);
  });

  test('is won when it says so', () => {
    expect(playBotRun({ seed: 1, pace: NORMAL, mode, skill: SKILLS.limit })).toMatchObject({
      won: true,
      kills: 2,
      misses: 0,
    });
  });
});

test("a weapon's segments can start at what it has hit, and pass all but their own target", () => {
  const weapon = {
    ...LASER,
    rays: ({ power, halfWidthPx }, direction) => [{ direction, power, halfWidthPx, pierces: false }],
    afterHit({ target, depth }, others) {
      const [next] = nearestFirst(others, target);
      if (depth >= 2) return [];
      return [
        { kind: 'beam', ray: { direction: directionTo(next, target), power: 1, halfWidthPx: 200, targetId: next.id } },
      ];
    },
  };
  const meteors = [
    [360, 800],
    [360, 200],
    [460, 750],
    [560, 700],
    [660, 650],
  ].map(([x, y]) => meteorAt('S', x, y));
  const { beams, strikes } = shoot(stagedRun(meteors, 1, { weapon }), 2000);
  expect(strikes.map(({ x }) => x)).toEqual([360, 460, 560]);
  expect(beams.map(({ origin, depth }) => [origin.x, depth])).toEqual([
    [360, 0],
    [360, 1],
    [460, 2],
  ]);
});
