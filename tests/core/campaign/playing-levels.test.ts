import { SKILLS } from '../../../assets/scripts/core/bots/skills';
import { starsEarned } from '../../../assets/scripts/core/campaign/stars';
import { stepsIn } from '../../../assets/scripts/core/clock';
import { traceShotAt } from '../../../assets/scripts/core/shot/tracer';
import { playLevel } from '../../../tools/bots/level-run';
import { PuzzleSolver } from '../../../tools/bots/puzzle-solver';
import { NORMAL, runOfLevel } from '../../support/levels';

function wait(run, seconds) {
  const events = [];
  for (let step = 0; step < stepsIn(1000 * seconds); step++) events.push(...run.advance());
  return events;
}

function fire(run, { x, y }, tierName) {
  const { holdMs } = run.tuning.tiers.find(({ name }) => name === tierName);
  run.feed({ kind: 'press', step: run.step, x, y });
  run.feed({ kind: 'release', step: run.step + stepsIn(holdMs), x, y });
  return wait(run, holdMs / 1000 + 0.3).find(({ kind }) => kind === 'shot').shot;
}

const preview = (run, at, tier) => traceShotAt(run.meteors, at, run.tuning.tiers[tier], run.tuning, run.weapon);
const effectsOf = ({ strikes }) => strikes.map(({ effect }) => effect);
const UP = { x: 360, y: 300 };

describe('a defence', () => {
  const waves = [0, 8].map((at) => ({ at, rows: ['S'] }));

  test('is won when its last wave is gone, with a star each for the win, no miss and the goal', () => {
    const { level, run } = runOfLevel({ waves, goal: { shots: 2 } });
    fire(run, UP, 'S');
    wait(run, 8);
    expect(run.outcome).toBeNull();
    fire(run, UP, 'S');
    expect(starsEarned(level, run)).toEqual([true, true, true]);
  });

  test('keeps the goal and loses the second star by a miss, even one that a pod has taken back', () => {
    const { level, run } = runOfLevel({ waves: [waves[0], { at: 1, x: 100, rows: ['O'] }, waves[1]] });
    wait(run, 11);
    expect(run.misses).toBe(1);
    wait(run, 1);
    fire(run, UP, 'S');
    expect([run.misses, starsEarned(level, run)]).toEqual([0, [true, false, true]]);
  });

  test('is lost by five misses, and earns nothing', () => {
    const { level, run } = runOfLevel({ waves: [{ at: 0, rows: ['S S S S S'] }] });
    wait(run, 12);
    expect([run.outcome, starsEarned(level, run)]).toEqual(['lost', [false, false, false]]);
  });

  test('has the same picture on a faster difficulty, only sooner', () => {
    const picture = (speedPxPerSecond) => {
      const own = [
        { at: 0, sway: 100, rows: ['S', 'M'] },
        { at: 2, x: 100, toward: 500, rows: ['L'] },
      ];
      const { run } = runOfLevel({ waves: own }, { ...NORMAL, speedPxPerSecond });
      wait(run, 660 / speedPxPerSecond);
      return run.meteors.flatMap(({ x, y }) => [x, y]);
    };
    const slow = picture(110);
    picture(132).forEach((px, place) => expect(Math.abs(px - slow[place])).toBeLessThan(3));
    expect(slow).toHaveLength(6);
  });

  test('shows a comet a second before it enters', () => {
    const { run } = runOfLevel({ waves: [{ at: 0, rows: ['C'] }] });
    expect(wait(run, 0.99).map(({ kind }) => kind)).toEqual(['announce']);
    expect(wait(run, 0.03).map(({ kind }) => kind)).toEqual(['enter']);
  });
});

describe('a puzzle', () => {
  const three = { type: 'puzzle', shots: 3, waves: [{ y: 500, gap: 150, rows: ['S', 'S', 'S'] }] };

  test.each([
    [['L'], [true, true, true]],
    [
      ['S', 'L'],
      [true, true, false],
    ],
    [
      ['S', 'S', 'S'],
      [true, false, false],
    ],
  ])('has no clock, and cleared by %j earns %j', (tiers, stars) => {
    const { level, run } = runOfLevel(three);
    wait(run, 200);
    for (const tier of tiers) fire(run, UP, tier);
    expect(starsEarned(level, run)).toEqual(stars);
  });

  test('is lost when its shots run out, or at once by a shot that takes a pod too', () => {
    const spent = runOfLevel({ ...three, shots: 1 }).run;
    const careless = runOfLevel({ ...three, waves: [{ y: 500, rows: ['O', 'S'] }] }).run;
    fire(spent, UP, 'S');
    fire(careless, UP, 'L');
    expect([spent.outcome, careless.outcome, careless.meteors]).toEqual(['lost', 'lost', []]);
  });

  test('is solved in the fewest shots, and not at all if too few are left', () => {
    const apart = { ...three, waves: [{ y: 500, gap: 400, rows: ['M M'] }] };
    const solve = (shots) => {
      const { level, run } = runOfLevel({ ...apart, shots });
      run.advance();
      return new PuzzleSolver(level).solve(run);
    };
    expect([solve(3).length, solve(1)]).toEqual([2, null]);
  });
});

describe('a boss', () => {
  const meet = (boss, changes = {}) => {
    const { run } = runOfLevel({ type: 'boss', boss, seconds: 60, waves: [], ...changes });
    run.advance();
    return run;
  };

  test('the carrier shrugs off beams, and is hurt by the blasts of what it sheds', () => {
    const run = meet('carrier');
    expect(effectsOf(preview(run, run.meteors[0], 3))).toEqual(['shrug']);
    wait(run, 5.6);
    const { strikes } = preview(run, run.meteors[1], 0);
    expect(strikes.filter(({ size, effect }) => size === 'carrier' && effect === 'chip').length).toBeGreaterThan(0);
  });

  test('the swarm can be hurt only while its ranks are closed, and then lightning leaps through it', () => {
    const run = meet('swarm', { weapon: 'chain' });
    wait(run, 1.5);
    expect(new Set(effectsOf(preview(run, run.meteors[0], 3)))).toEqual(new Set(['shrug']));
    wait(run, 2.5);
    expect(effectsOf(preview(run, UP, 3))).toEqual(Array(6).fill('chip'));
  });

  test('the warden is hurt only through its gap, which a prism can reach from behind', () => {
    const run = meet('warden', { waves: [{ at: 0, x: 60, y: 130, arrow: 132, rows: ['P'] }] });
    const both = () => [UP, { x: 60, y: 130 }].map((at) => effectsOf(preview(run, at, 2)).pop());
    wait(run, 4.5);
    expect(both()).toEqual(['chip', 'shrug']);
    wait(run, 3.3);
    expect(both()).toEqual(['shrug', 'chip']);
  });

  test('the twins heal unless one shot hits both', () => {
    const run = meet('twins', { turrets: 2 });
    expect(effectsOf(preview(run, run.meteors[0], 2))).toEqual(['heal']);
    expect(effectsOf(preview(run, { x: 360, y: 755 }, 2))).toEqual(['chip', 'chip']);
  });

  test('a phase is announced a second before it begins, and never goes back', () => {
    const run = meet('twins', { turrets: 2 });
    for (const core of run.meteors) core.health = 30;
    expect(wait(run, 0.9).map(({ kind }) => kind)).toEqual(['phase']);
    expect(run.meteors[0].phase).toBe(0);
    for (const core of run.meteors) core.health = core.maxHealth;
    wait(run, 0.2);
    expect(run.meteors.map(({ phase }) => phase)).toEqual([1, 1]);
  });

  test('it breaks through when its time is up', () => {
    const run = meet('warden', { seconds: 10 });
    wait(run, 11);
    expect([run.outcome, run.seconds, run.misses]).toEqual(['lost', 10, 0]);
  });
});

test("a seed varies only a bot's errors", () => {
  const { level } = runOfLevel({ waves: [0, 2, 4, 6].map((at) => ({ at, rows: ['S . M . S'] })) });
  const ends = (bot) =>
    new Set([1, 2, 3].map((seed) => playLevel(level, { pace: NORMAL, skill: SKILLS[bot], seed }).seconds));
  expect([ends('limit').size, ends('novice').size]).toEqual([1, 3]);
});
