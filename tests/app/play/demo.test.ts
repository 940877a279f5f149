import { Game } from '../../../assets/scripts/app/game';
import { Demo } from '../../../assets/scripts/app/play/demo';
import { Run } from '../../../assets/scripts/core/run';
import { WEAPONS } from '../../../assets/scripts/core/weapons/all-weapons';
import { startGame } from '../../support/games';
import { RIGS } from '../../support/rigs';

test.each(WEAPONS)('with the $name, the demo sends XL beams through whole convoys and lets nothing past', (weapon) => {
  const events = [];
  const demo = new Demo({ weapon, mode: 'endless' }, events);
  const play = (seconds) => {
    for (let frame = 0; frame < 20 * seconds; frame++) demo.frame(1 / 20, 'title');
    return events.flatMap(({ shot }) => shot ?? []);
  };
  expect(play(3.5).map(({ tier, kills }) => [tier.name, kills >= 3])).toEqual([['XL', true]]);
  const shots = play(120);
  const big = shots.filter(({ tier }) => tier.name === 'XL');
  expect([big.length > 15, big.filter(({ kills }) => kills < 3), demo.live.run.misses]).toEqual([true, [], 0]);
  expect(shots.filter(({ kills }) => kills === 0)).toEqual([]);
  expect(Math.max(...shots.flatMap(({ strikes }) => strikes.map(({ y }) => y)))).toBeLessThan(800);
});

test('the demo is silent, stores nothing, draws no seed and never leaves the title', () => {
  const { host, platform } = RIGS.wechat();
  const nextSeed = jest.fn(() => 1);
  const pulse = jest.spyOn(platform.haptics, 'play');
  const game = new Game(platform, nextSeed);
  const { playfield } = game;
  const stored = { ...host.storage };
  game.frame(1 / 20);
  expect(playfield.isDemo).toBe(false);
  for (let frame = 0; frame < 20 * 30; frame++) game.frame(1 / 20);
  expect([playfield.isDemo, playfield.shownLive.run.kills > 10, game.router.screen]).toEqual([true, true, 'title']);
  expect([playfield.live, playfield.gun, playfield.isWatched]).toEqual([null, null, false]);
  expect([host.heard, pulse.mock.calls, nextSeed.mock.calls, host.storage]).toEqual([[], [], [], stored]);
});

test('a touch replaces the demo with a run from its first step, and the title brings a new demo', () => {
  const { game, wait, press } = startGame();
  const { playfield } = game;
  wait(5);
  press();
  expect([playfield.isDemo, playfield.shownLive === playfield.live, playfield.live.run.step]).toEqual([false, true, 0]);
  wait(1);
  game.router.reset();
  wait(1);
  expect([playfield.isDemo, playfield.shownLive.run.kills]).toEqual([true, 0]);
});

test('a demo that meets an error is not tried again, so the title can be used', () => {
  const { host, game, wait } = startGame();
  host.openErrorReport();
  wait(1);
  jest.spyOn(Run.prototype, 'advance').mockImplementationOnce(() => {
    throw new Error('broken');
  });
  game.errorGuard.run(() => wait(0.1));
  wait(0.5);
  expect(game.router.screen).toBe('error');
  game.router.reset();
  wait(1);
  expect(game.playfield.isDemo).toBe(false);
});
