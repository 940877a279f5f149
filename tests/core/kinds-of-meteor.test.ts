// What a kind of meteor or boss can do, shown with kinds that the game does not ship.
// First, since the game gathers its kinds as it loads.
import './extra-kinds';
import fc from 'fast-check';
import { playBotRun } from '../../assets/scripts/core/bots/bot-run';
import { SKILLS } from '../../assets/scripts/core/bots/skills';
import { isFriend } from '../../assets/scripts/core/kinds';
import { BOSS_MODE } from '../../assets/scripts/core/modes/boss-mode';
import { Run } from '../../assets/scripts/core/run';
import { traceShot } from '../../assets/scripts/core/shot/tracer';
import { TUNING } from '../../assets/scripts/core/tuning';
import { L, M, meteorAt, NORMAL, playFor, S, script, shoot, stagedRun, XL } from '../support/runs';

const fireUp = (meteors, tier, tuning = TUNING) => traceShot(meteors, { x: 0, y: -1 }, tier, tuning);
const told = ({ strikes }) => strikes.map(({ effect, size }) => `${effect} ${size}`);

describe('a blast', () => {
  const cluster = () => [
    meteorAt('bomb', 360, 600),
    meteorAt('bomb', 490, 600),
    meteorAt('L', 490, 480),
    meteorAt('S', 229, 600),
  ];

  test('sets off others whose edge it reaches, and every kill counts for the shot', () => {
    const run = stagedRun(cluster(), 1);
    const shot = fireUp(run.meteors, S);
    expect(told(shot)).toEqual(['kill bomb', 'kill bomb', 'chip L']);
    expect(shot).toMatchObject({ kills: 2, points: 50 + 150, blasts: [{ x: 360 }, { x: 490 }] });
  });

  test('is in the preview, which changes nothing and is the shot that is then fired', () => {
    const run = script(stagedRun(cluster()), [0, 'press']);
    playFor(run, 400);
    const preview = run.previewShot();
    expect(run.meteors.map(({ health }) => health)).toEqual([1, 1, 6, 1]);
    expect(playFor(script(run, [0, 'release']), 10)[0].shot).toEqual(preview);
    expect(run.meteors.map(({ size, health }) => size + health)).toEqual(['L3', 'S1']);
  });

  test('finishes what the beam has hurt, with the numbers of the rules in play', () => {
    const meteors = [meteorAt('bomb', 360, 600), meteorAt('L', 360, 500, { health: 9, maxHealth: 9 })];
    const weaker = { ...TUNING, meteors: { ...TUNING.meteors, bomb: { ...TUNING.meteors.bomb, power: 2 } } };
    expect(told(fireUp(meteors, L))).toEqual(['kill bomb', 'chip L', 'kill L']);
    expect(told(fireUp(meteors, L, weaker))).toEqual(['kill bomb', 'chip L', 'chip L']);
  });
});

test('whatever is in the field, a shot ends, destroys nothing twice, and does not depend on the order of the list', () => {
  const kind = fc.constantFrom(...Object.keys(TUNING.meteors));
  const meteor = fc.tuple(kind, fc.integer({ min: 250, max: 500 }), fc.integer({ min: 400, max: 800 }));
  const property = fc.property(
    fc.array(meteor, { maxLength: 30, size: 'max' }),
    fc.constantFrom(S, M, L, XL),
    (places, tier) => {
      const meteors = places.map((place) => meteorAt(...place));
      const shot = fireUp(meteors, tier);
      const killed = shot.strikes.filter(({ effect }) => effect === 'kill').map(({ targetId }) => targetId);
      const friends = meteors.filter((own) => isFriend(own) && killed.includes(own.id));
      expect(new Set(killed).size).toBe(shot.kills + friends.length);
      expect(fireUp(meteors.slice().reverse(), tier)).toEqual(shot);
    },
  );
  fc.assert(property);
});

test('meteors that come out of a death enter after the shot, each on its own line', () => {
  const run = stagedRun([meteorAt('divider', 360, 500)], 100);
  const log = playFor(script(run, [0, 'press'], [2000, 'release']), 2500);
  expect(log.slice(-3).map(({ kind }) => kind)).toEqual(['shot', 'enter', 'enter']);
  const [{ y: fromY }] = log.at(-3).shot.strikes;
  expect(run.meteors.map(({ x, y }) => (x - 360) / (y - fromY))).toEqual([expect.closeTo(-1), expect.closeTo(1)]);
});

test('a kind can stop a beam that pierces, and send it on from its own place', () => {
  expect(told(fireUp([meteorAt('wall', 360, 600), meteorAt('S', 360, 300)], XL))).toEqual(['kill wall']);
  const shot = fireUp([meteorAt('mirror', 360, 600), meteorAt('S', 360, 300), meteorAt('M', 600, 600)], M);
  expect(told(shot)).toEqual(['shrug mirror', 'kill M']);
  expect(shot.beams[1]).toMatchObject({ origin: { x: 360, y: 600 }, depth: 1, reachPx: 240 });
});

test('a faster meteor is missed when it lands, though an older one is still above it', () => {
  const run = stagedRun([meteorAt('S', 100, 1000), meteorAt('M', 200, 0, { speed: 5, entryFallPx: -180 })], 100);
  const log = playFor(run, 2500).map(({ meteor, ms }) => [meteor.size, Math.round(ms / 100)]);
  expect(log).toEqual([
    ['M', 6],
    ['S', 17],
  ]);
});

test('a landing can cost nothing or take a miss back, and a kill can cost one', () => {
  const run = stagedRun(['S', 'S', 'mirror', 'friend'].map((size) => meteorAt(size, 100, 1180)));
  expect([playFor(run, 100).map(({ kind }) => kind), run.misses]).toEqual([['miss', 'miss', 'land', 'land'], 1]);
  run.meteors.push(meteorAt('friend', 360, 500));
  expect([shoot(run, 300).points, run.misses]).toEqual([0, 2]);
});

describe('in the bag', () => {
  const dealing = (...ids) => ({
    ...TUNING,
    meteors: { ...TUNING.meteors, ...Object.fromEntries(ids.map((id) => [id, { ...TUNING.meteors[id], perBag: 6 }])) },
  });

  test('each kind falls at its own speed and on its own path', () => {
    const run = new Run({ seed: 3, pace: NORMAL, tuning: dealing('racer', 'weaver') });
    const seen = new Set();
    while (run.seconds < 30) {
      run.misses = 0;
      run.advance();
      for (const { size, x, y, entryX, entryStep, entryFallPx, convoy } of run.step % 60 ? [] : run.meteors) {
        expect(y).toBeCloseTo((size === 'racer' ? 2 : 1) * (run.sky.fall.distanceAt(run.step) - entryFallPx));
        if (!convoy) expect(x - entryX).toBeCloseTo(size === 'weaver' ? (run.step - entryStep) / 12 : 0);
        seen.add(size);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['racer', 'weaver', 'S']));
  });

  test('a bot takes a faster meteor before an older one', () => {
    const settings = { pace: NORMAL, tuning: dealing('racer'), skill: SKILLS.limit };
    const clean = [1, 2, 3].map((seed) => playBotRun({ ...settings, seed }).cleanMeteors);
    expect(Math.min(...clean)).toBeGreaterThan(20);
  });

  test('the order in which kinds are listed changes no run, and a convoy of no known kind is refused', () => {
    const tuning = dealing('bomb', 'racer');
    const reversed = { ...tuning, meteors: Object.fromEntries(Object.entries(tuning.meteors).reverse()) };
    const play = (own) => playBotRun({ seed: 1, pace: NORMAL, tuning: own, skill: SKILLS.casual });
    expect(play(reversed)).toEqual(play(tuning));
    expect(() => play({ ...tuning, spawn: { ...tuning.spawn, convoys: [['S', 'bmob']] } })).toThrow(
      '"bmob", and there is no such kind',
    );
  });
});

test('bosses come by turns, and each behaves as its phase says', () => {
  const mode = { ...BOSS_MODE, bosses: ['carrier', 'boss'] };
  const run = stagedRun([], 1, { mode, boss: { shields: 0, health: 12 } });
  const entries = (ms) => playFor(run, ms).filter(({ kind }) => kind === 'enter').length;
  expect([entries(59_000), entries(4000), run.fight.boss.size]).toEqual([0, 3, 'carrier']);
  run.fight.boss.health = 6;
  expect([entries(3000), run.fight.boss.x]).toEqual([0, 100]);
  playFor(run, 55_000);
  expect(run.fight.boss.size).toBe('boss');
});
