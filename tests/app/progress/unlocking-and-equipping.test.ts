import { unlockBetween } from '../../../assets/scripts/app/progress/unlocks';
import { lookOf } from '../../../assets/scripts/app/weapons/all-looks';
import { TUNING } from '../../../assets/scripts/core/tuning';
import { WEAPONS } from '../../../assets/scripts/core/weapons/all-weapons';
import { startGame, statusOf } from '../../support/games';
import { unlockedSave } from '../../support/unlocked-player';

const withSave = (changes) => startGame('wechat', (host) => Object.assign(host.storage, unlockedSave(changes)));

test.each([
  [0, 9999, 'scatter', 1],
  [0, 10_000, 'scatter', 0],
  [10_000, 12_000, 'homing', 18_000],
  [5000, 45_000, 'homing', 0],
  [59_000, 60_000, 'rapid', 0],
  [60_000, 90_000, undefined, undefined],
])('from %i to %i lifetime points, the news is of %s with %i to go', (before, now, name, pointsLeft) => {
  const unlock = unlockBetween(before, now);
  expect([unlock?.weapon.name, unlock?.pointsLeft]).toEqual([name, pointsLeft]);
});

test("a run's points count once toward the lifetime, however often it pauses", () => {
  const { game, host, resume, score, lose } = withSave({ lifetimePoints: 9000 });
  score(2);
  for (let pause = 0; pause < 3; pause++) {
    host.hide();
    resume();
  }
  score(2);
  lose();
  expect([game.saveFile.data.lifetimePoints, game.playfield.activity.summary.run.unlock]).toEqual([
    10_200,
    { weapon: WEAPONS[1], pointsLeft: 0 },
  ]);
});

test('a locked weapon cannot be equipped, even by the save', () => {
  const { game, press } = withSave({ lifetimePoints: 29_999, weapon: 'rapid' });
  game.titleMenu.openArmoury();
  game.loadout.equip(WEAPONS[2]);
  game.router.reset();
  press();
  expect([game.playfield.live.run.weapon.name, game.saveFile.data.weapon]).toEqual(['laser', 'rapid']);
});

test('boss mode has its own records, and the next launch is on Endless again', () => {
  const { game, host, score, lose } = startGame();
  game.loadout.mode = 'boss';
  score(2);
  lose();
  const later = startGame('wechat', (next) => Object.assign(next.storage, host.storage)).game;
  expect([later.loadout.mode, later.titleMenu.record.score, later.saveFile.data.records.boss.normal.score]).toEqual([
    'endless',
    0,
    600,
  ]);
});

test('trial tier times are played, and set no record and no lifetime points', () => {
  const { game, score, lose } = startGame();
  const { save } = statusOf(game);
  game.loadout.nextTiming();
  game.loadout.nextTiming();
  score(2);
  expect(game.playfield.live.run.tuning.tiers.map(({ holdMs }) => holdMs)).toEqual([200, 700, 1400, 1800]);
  game.playfield.live.run.score = 500;
  lose();
  expect([game.playfield.activity.summary.run.isBestScore, game.saveFile.data]).toEqual([false, save]);
});

test('every weapon has a barrel, a colour, a sign and a sound of its own', () => {
  const looks = WEAPONS.map(lookOf);
  expect(looks.map(({ weapon }) => weapon)).toEqual(WEAPONS);
  const parts = looks.flatMap(({ tubes, colour, sign, fire }) => [tubes, colour, sign, fire(TUNING.tiers[0])]);
  expect(new Set(parts.map((part) => JSON.stringify(part))).size).toBe(parts.length);
});
