import { Run } from '../../assets/scripts/core/run';
import { Sky } from '../../assets/scripts/core/sky/sky';
import { TUNING } from '../../assets/scripts/core/tuning';
import { meteorAt, NORMAL, playFor, shoot, stagedRun } from '../support/runs';

const STRENGTH = { shields: 2, health: 24 };

function atBoss() {
  const run = stagedRun([], 1, { boss: STRENGTH });
  playFor(run, 60_000);
  const { boss } = run.fight;
  const hit = (holdMs) => {
    const y = Math.round(boss.y + (holdMs * 1180) / 15_000);
    return shoot(run, holdMs, { x: boss.x, y });
  };
  return { run, boss, hit };
}

test('a boss is announced 3 s ahead, comes each 60 s, escapes after 15 s for 2 misses, and grows by 6', () => {
  const run = stagedRun([], 1, { boss: STRENGTH });
  const log = playFor(run, 200_000).map(({ kind, ms, boss }) =>
    [kind, Math.round(ms / 1000), boss?.maxHealth].join(' ').trim(),
  );
  expect(log).toEqual([
    'warning 57',
    'escape 75 24',
    'warning 117',
    'escape 135 30',
    'warning 177',
    'escape 195 36',
    'over 195',
  ]);
  expect(run).toMatchObject({ misses: 5, score: 0, fight: { met: 3, beaten: 0 } });
});

test('shields shrug off less than power 6, and lose one layer to any more', () => {
  const { boss, hit } = atBoss();
  const effects = [300, 1000, 2500, 2000, 1000].map(
    (holdMs) => `${hit(holdMs).strikes[0].effect} ${boss.shields} ${boss.health}`,
  );
  expect(effects).toEqual(['shrug 2 24', 'shrug 2 24', 'strip 1 24', 'strip 0 24', 'chip 0 21']);
});

test('the finish scores 5000, whatever the tier, and nothing escapes', () => {
  const { run, hit } = atBoss();
  const shots = [2000, 2000, 2500, 2500].map(hit);
  expect(shots.map(({ points }) => points)).toEqual([0, 0, 0, 5000]);
  expect(playFor(run, 20_000)).toEqual([]);
  expect(run).toMatchObject({ score: 5000, misses: 0, finishingShot: shots[3], fight: { boss: null, beaten: 1 } });
});

test('it covers a meteor behind it from a small shot, but not from one that pierces', () => {
  const { run, boss } = atBoss();
  playFor(run, 7000);
  const behind = { x: Math.round(360 + 1.6 * (boss.x - 360)), y: Math.round(1180 + 1.6 * (boss.y + 100 - 1180)) };
  run.meteors.push(meteorAt('S', behind.x, behind.y, { entryFallPx: run.sky.fall.distanceAt(run.step) - behind.y }));
  expect([300, 2000].map((holdMs) => shoot(run, holdMs, behind).kills)).toEqual([0, 1]);
});

test('waves come a quarter as often from the warning to the end of the descent', () => {
  const unguarded = {
    ...TUNING,
    guard: { ...TUNING.guard, meteors: 0 },
    ramp: { ...TUNING.ramp, intervalLossPerSecond: 0 },
  };
  const sky = new Sky(1, { ...NORMAL, boss: STRENGTH }, unguarded);
  const entries = Array.from({ length: 120 * 100 }, (_, step) => sky.advanceTo(step)).filter(Boolean);
  const waits = entries.slice(0, -1).flatMap(({ convoy, entryStep }, place) => {
    const intervals = (entries[place + 1].entryStep - entryStep) / 120 / 1.6 / (8 / 7);
    return convoy
      ? []
      : [`${entryStep >= 120 * 57 && entryStep < 120 * 75 ? 'fight' : 'calm'} ${Math.round(intervals)}`];
  });
  expect([...new Set(waits)].sort()).toEqual(['calm 1', 'fight 4']);
});

test('Endless has none, and a schedule that cannot work is refused', () => {
  expect(playFor(stagedRun(), 80_000)).toEqual([]);
  const tuning = { ...TUNING, boss: { ...TUNING.boss, everyMs: 10_000 } };
  expect(() => new Run({ seed: 1, pace: NORMAL, tuning })).toThrow('end before the next');
});
