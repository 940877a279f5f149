import fc from 'fast-check';
import { Bot } from '../../assets/scripts/core/bots/bot';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import { Run } from '../../assets/scripts/core/run';
import { Sky } from '../../assets/scripts/core/sky/sky';
import { TUNING } from '../../assets/scripts/core/tuning';
import { L, NORMAL, playFor } from '../support/runs';

const anySeed = fc.nat(0xffffffff);
const UNGUARDED = { ...TUNING, guard: { ...TUNING.guard, meteors: 0 } };

function watch(seed, count, tuning = TUNING) {
  const sky = new Sky(seed, NORMAL, tuning);
  const meteors = [];
  for (let step = 1; meteors.length < count; step++) {
    const meteor = sky.advanceTo(step);
    if (meteor) meteors.push(meteor);
  }
  return { sky, meteors };
}

const sizesOf = (meteors) => meteors.map(({ size }) => size).join('');

test('every twenty meteors are 13 S, 5 M and 2 L, with convoys as numbers 3 to 5 of each ten', () => {
  const property = fc.property(anySeed, (seed) => {
    const { meteors } = watch(seed, 40);
    for (const bag of [meteors.slice(0, 20), meteors.slice(20)]) {
      expect([...sizesOf(bag)].sort().join('')).toBe('LLMMMMMSSSSSSSSSSSSS');
      expect(bag.map(({ convoy, size }) => (convoy ? size : '.')).join('')).toBe('..SSM.......SML.....');
    }
  });
  fc.assert(property);
});

test('meteors enter at the top, singles from x 70 to 650 and convoys from 100 to 620', () => {
  const meteors = Array.from({ length: 60 }, (_, seed) => watch(seed, 100).meteors).flat();
  const span = (list) => [Math.min(...list.map(({ entryX }) => entryX)), Math.max(...list.map(({ entryX }) => entryX))];
  expect(span(meteors.filter(({ convoy }) => !convoy))).toEqual([70, 650]);
  const [least, most] = span(meteors.filter(({ convoy }) => convoy));
  expect([Math.floor(least / 10), Math.ceil(most / 10)]).toEqual([10, 62]);
  expect(meteors.every(({ y }) => y >= 0 && y < 4)).toBe(true);
});

test('a convoy keeps 10 px between edges and stays on one line with the turret', () => {
  const property = fc.property(anySeed, fc.integer({ min: 6000, max: 9000 }), (seed, ms) => {
    const run = new Run({ seed, pace: NORMAL });
    playFor(run, ms);
    const convoy = run.meteors.filter((meteor) => meteor.convoy);
    expect(convoy).toHaveLength(3);
    expect([convoy[0].y - convoy[1].y, convoy[1].y - convoy[2].y].map(Math.round)).toEqual([70, 82]);
    run.trigger.aim = convoy[2];
    run.trigger.heldSteps = (L.holdMs * 120) / 1000;
    const killed = run.previewShot().strikes.map(({ targetId }) => targetId);
    expect(killed).toEqual(expect.arrayContaining([3, 4, 5]));
    for (const single of run.meteors.filter((meteor) => !meteor.convoy)) expect(single.x).toBe(single.entryX);
  });
  fc.assert(property, { numRuns: 40 });
});

test('the first meteor comes at 0.5 s, and the waits shrink by 1.2% a second down to 40%', () => {
  const { meteors } = watch(1, 120, UNGUARDED);
  expect(meteors[0].entryStep).toBe(60);
  const leaders = meteors.filter(({ convoy }, place) => !convoy || convoy !== meteors[place - 1].convoy);
  for (const [place, next] of leaders.slice(1).entries()) {
    const { entryStep, convoy } = leaders[place];
    const intervalSeconds = 1.6 * Math.max(0.4, 1 - (0.012 * entryStep) / 120);
    expect(next.entryStep - entryStep).toBe(Math.round(120 * intervalSeconds * (convoy ? 2 : 8 / 7)));
  }
});

test('speed gains 4% a second, rests at the cap, and climbs at its old slope after meteor 100', () => {
  const { sky, meteors } = watch(1, 130);
  const speedAt = (seconds) => sky.fall.speedAt(120 * seconds);
  expect([0, 10, 25].map(speedAt)).toEqual([110, 154, 220]);
  expect(sky.surgeStep).toBeGreaterThan(meteors[99].entryStep);
  expect(sky.fall.speedAt(sky.surgeStep)).toBeCloseTo(442);
  expect(speedAt(sky.surgeStep / 120 + 10)).toBeCloseTo(442 + 44);
  // The distance has a formula of its own, which must agree with the speed.
  for (let step = 0; step < sky.surgeStep + 2000; step += 97) {
    const fallenPx = sky.fall.distanceAt(step + 1) - sky.fall.distanceAt(step);
    expect(120 * fallenPx).toBeCloseTo(sky.fall.speedAt(step + 0.5), 1);
  }
});

test('one seed gives one sky, whatever the player does', () => {
  const property = fc.property(anySeed, fc.constantFrom(...Object.values(SKILLS)), (seed, skill) => {
    const run = new Run({ seed, pace: NORMAL });
    const bot = new Bot(run, { skill, seed });
    const entered = [];
    while (!run.isOver) {
      const input = bot.act();
      if (input) run.feed(input);
      for (const event of run.advance()) if (event.kind === 'enter') entered.push(event.meteor);
    }
    const entry = ({ size, entryX, entryStep }) => `${size} ${entryX} ${entryStep}`;
    expect(entered.map(entry)).toEqual(watch(seed, entered.length).meteors.map(entry));
  });
  fc.assert(property, { numRuns: 12 });
});

test('neighbouring seeds give different skies', () => {
  const openings = Array.from({ length: 200 }, (_, seed) => watch(seed, 5).meteors.map(({ entryX }) => entryX));
  expect(new Set(openings.map(String)).size).toBe(200);
});
