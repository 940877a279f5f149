import { launchInNode } from '../hosts/node-phone';
import { startGame } from '../support/games';

test('the recent runs scroll under a finger, a drag opens no row, and another tab starts at its top', async () => {
  const { host, game, score, lose } = startGame();
  for (let kills = 1; kills <= 12; kills++) {
    score(kills);
    lose();
    game.router.reset();
  }
  const { handset, player } = launchInNode({ storage: host.storage });
  const wholeRows = async () =>
    (await player.look()).shown
      .flatMap(({ path, isCut }) => (isCut ? [] : (/\/Row(\d+)$/.exec(path)?.[1] ?? [])))
      .map(Number);
  await player.press('RecordsButton', 'RecentTab');
  const atTop = await wholeRows();
  expect([atTop[0], atTop.length < 12]).toEqual([1, true]);

  for (let drags = 0; drags < 4; drags++) await player.drag('List', 140);
  expect([(await wholeRows()).at(-1), (await player.look()).screen]).toEqual([12, 'records']);
  await player.press('TopTab');
  expect([await wholeRows(), handset.complaints]).toEqual([atTop, []]);
});

test('an empty list says how to fill it, and starts a run that goes on it', async () => {
  const { player } = launchInNode();
  await player.press('RecordsButton', 'NextBoard', 'NextBoard');
  const board = await player.read('ListName');
  expect([board, await player.read('Empty/Advice')]).toEqual(['首领战 · 简单', '还没有成绩，打完一局就会记在这里']);
  await player.press('PlayButton');
  await player.shootLowest();
  await player.lose();
  await player.press('HomeButton', 'RecordsButton');
  expect([await player.read('ListName'), await player.read('Row1/Button/Rank')]).toEqual([board, '1']);
});
