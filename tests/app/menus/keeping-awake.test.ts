import { startGame } from '../../support/games';

test('the screen is kept on while a replay plays, and may sleep once that is paused, ended or closed', () => {
  const { host, game, wait, press, lose } = startGame();
  press();
  lose();
  const playback = () => game.replayViewer.showing.playback;
  const states = [
    () => undefined,
    () => game.replayViewer.open(game.lineup.run.taped),
    () => playback().togglePause(),
    () => playback().togglePause(),
    () => wait(40),
    () => playback().restart(),
    () => game.router.back(),
  ].map((act) => {
    act();
    wait(0.025);
    return host.isScreenKeptOn;
  });
  expect(states).toEqual([false, true, false, true, false, true, false]);
});

test("it is kept on while somebody else's play fills the screen", () => {
  const { host, game, wait } = startGame('douyin');
  game.playfield.watch({ screen: 'records', live: null, summary: null });
  wait(0.025);
  expect(host.isScreenKeptOn).toBe(true);
  game.router.back();
  wait(0.025);
  expect(host.isScreenKeptOn).toBe(false);
});
