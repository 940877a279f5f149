import { PROFILES } from '../../../assets/scripts/platform/profiles';
import { startGame, statusOf } from '../../support/games';
import { expectWarnings, refuse } from '../../support/rigs';

test('the touch that starts a run is already charging', () => {
  const { game, press, wait } = startGame();
  press();
  wait(1.05);
  expect([game.router.screen, game.playfield.live.run.trigger.tier.name]).toEqual(['play', 'M']);
});

test.each(['wechat', 'douyin', 'web'])('each difficulty starts at the pace of %s', (target) => {
  for (const [difficulty, { speedPxPerSecond }] of Object.entries(PROFILES[target].paces)) {
    const { game, press } = startGame(target);
    game.loadout.setDifficulty(difficulty);
    press();
    expect(game.playfield.live.run.sky.fall.speedAt(0)).toBe(speedPxPerSecond);
  }
});

test('the charge ticks every 100 ms', () => {
  const { host, press, wait } = startGame();
  press();
  wait(1);
  expect(host.heard.filter(({ seconds }) => Math.abs(seconds - 0.09) < 0.001)).toHaveLength(10);
});

test('best score and BEST HIT rise apart, and belong to one difficulty', () => {
  const { game, score, lose } = startGame();
  score(3);
  lose();
  game.playfield.activity.again();
  score(2);
  score(2);
  lose();
  expect(game.playfield.activity.summary.run).toMatchObject({
    score: 1200,
    scoreToBeat: 900,
    isBestScore: true,
    isBestHit: false,
  });
  expect(game.titleMenu.record).toEqual({ score: 1200, bestHit: { kills: 3, points: 900 } });
  game.router.reset();
  game.loadout.setDifficulty('easy');
  expect(game.titleMenu.record.score).toBe(0);
});

test.each([
  ['goes home', ({ game }) => [game.playfield.pause(), game.router.reset()]],
  ['restarts', ({ game }) => [game.playfield.pause(), game.playfield.activity.again()]],
  ['leaves the app', ({ host }) => host.hide()],
])('a player who %s in mid-run keeps its records', (_, leave) => {
  const first = startGame();
  first.score(2);
  leave(first);
  const { game } = startGame('wechat', (host) => Object.assign(host.storage, first.host.storage));
  expect(game.titleMenu.record).toEqual({ score: 600, bestHit: { kills: 2, points: 600 } });
});

test('a record that was kept at a pause is still announced at the end', () => {
  const { game, score, lose } = startGame();
  score(2);
  game.playfield.pause();
  game.playfield.resume();
  lose();
  expect(game.playfield.activity.summary.run).toMatchObject({ isBestScore: true, isBestHit: true });
});

test('a tap that has not fired yet is dropped by a pause', () => {
  const { game, host, press, release, resume, wait } = startGame();
  press();
  release();
  wait(0.1);
  game.playfield.pause();
  resume();
  wait(1);
  expect(host.vibrations).toEqual([]);
});

test('settings return to the screen that opened them, and keep a run still', () => {
  const { game, press, wait } = startGame();
  game.router.open('settings');
  game.router.back();
  expect(game.router.screen).toBe('title');
  press();
  game.playfield.pause();
  game.router.open('settings');
  wait(1);
  game.router.back();
  expect(statusOf(game)).toMatchObject({ screen: 'pause', fieldSeconds: 0, live: { run: { step: 0 } } });
});

test("the host's menu shares an invitation, then the result while it is up, and then the best run", () => {
  const { game, host, playWell, lose } = startGame();
  host.shareFromMenu();
  playWell(12);
  lose();
  host.shareFromMenu();
  const { score } = game.playfield.activity.summary.run;
  game.playfield.activity.again();
  lose();
  game.router.reset();
  host.shareFromMenu();
  const [invitation, result, best] = host.shares;
  expect([invitation.title, invitation.query]).toEqual(['一击能穿几颗？', undefined]);
  expect(result.title).toBe(`我一击打穿 3 颗陨石，拿下 ${score.toLocaleString('en-US')} 分，你来试试？`);
  expect([best.title, best.query]).toEqual([result.title, result.query]);
});

test('a share that fails says so', () => {
  expectWarnings();
  const { game, press, lose } = startGame('wechat', ({ api }) => (api.shareAppMessage = refuse));
  press();
  lose();
  game.sharer.share();
  expect(game.notices.latest.key).toBe('shareFailed');
});

test('a save that could not be read at launch is read before the first run', () => {
  expectWarnings();
  const first = startGame();
  first.game.loadout.setDifficulty('easy');
  first.score(3);
  first.lose();
  const { game, host, score, lose } = startGame('wechat', ({ api }) => (api.getStorageSync = refuse));
  host.api.getStorageSync = (key) => first.host.storage[key];
  score(2);
  lose();
  expect(game.playfield.activity.summary.run).toMatchObject({
    difficulty: 'easy',
    scoreToBeat: 900,
    isBestScore: false,
  });
});

test('a preparation that throws does so once, and the others go on', () => {
  const { game } = startGame();
  const next = jest.fn(() => true);
  for (const task of [refuse, next]) game.warmUp.add('nodes', task);
  game.frame(0.025);
  expect(() => game.frame(0.025)).toThrow('refused');
  game.frame(0.025);
  expect(next).toHaveBeenCalledTimes(1);
});
