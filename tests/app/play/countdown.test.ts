import { startGame } from '../../support/games';

function pausedRun() {
  const player = startGame();
  player.playWell(3);
  player.wait(0.5);
  player.host.hide();
  player.host.show();
  return player;
}

test.each([
  ['that was paused', (player) => player],
  ['that the game was closed on', (player) => player.reopen()],
])('a run %s stands still for 3, 2, 1, each with a sound, and then goes on', (_, restore) => {
  const { game, wait } = restore(pausedRun());
  const { playfield } = game;
  const played = jest.spyOn(game.platform.speaker, 'play');
  const [{ step }, { seconds }] = [playfield.live.run, playfield];
  playfield.resume();
  const counts = [0.25, 0.5, 0.5].map((gap) => (wait(gap), playfield.countdown.count));
  expect([game.router.screen, counts, playfield.live.run.step, playfield.seconds]).toEqual([
    'play',
    [3, 2, 1],
    step,
    seconds,
  ]);
  wait(0.3);
  expect(playfield.live.run.step).toBeGreaterThan(step);
  expect(played.mock.calls.map(([{ id }]) => id)).toEqual(['resume 3', 'resume 2', 'resume 1', 'resume 0']);
});

test('a finger that is put down during the count charges from its end, where it has moved to', () => {
  const { game, press, wait } = pausedRun();
  const { trigger } = game.playfield.live.run;
  game.playfield.resume();
  press();
  wait(1);
  game.platform.touch.move({ id: 1, x: 100, y: 500, edgeGapPt: 100 });
  wait(1);
  expect([trigger.isCharging, trigger.aim]).toEqual([true, { x: 100, y: 500 }]);
  expect(Math.abs(trigger.heldSteps - 60)).toBeLessThan(4);
});

test('a tap during the count fires nothing, and a pause during it starts it over', () => {
  const { game, press, release, wait } = pausedRun();
  const { playfield } = game;
  const { shots } = game.lineup.run.taped.counts;
  playfield.resume();
  press();
  wait(1.2);
  playfield.pause();
  wait(1);
  playfield.resume();
  expect(playfield.countdown.count).toBe(3);
  press();
  release();
  wait(2.5);
  expect([playfield.live.run.trigger.isCharging, game.lineup.run.taped.counts.shots]).toEqual([false, shots]);
});

test('a run that takes the place of one that is counting starts at once', () => {
  const { game, wait } = pausedRun();
  game.playfield.resume();
  game.playfield.activity.again();
  wait(0.1);
  expect(game.playfield.live.run.step).toBe(12);
});
