import { dailySetup } from '../../assets/scripts/app/daily';
import { BOARDS, recentRuns, topRuns } from '../../assets/scripts/app/records/boards';
import { REPLAY, replayCode } from '../../assets/scripts/app/replay/replay';
import { SHELF_KEY } from '../../assets/scripts/app/replay/replay-shelf';
import { Random } from '../../assets/scripts/core/random';
import { fixture } from '../support/fixtures';
import { startGame } from '../support/games';
import { expectWarnings, refuse } from '../support/rigs';

const NORMAL = { mode: 'endless', difficulty: 'normal' };
const scoresOf = (runs) => runs.map(({ score }) => score);

/** One shot through this many, for 300 points each, and then home. */
function playAndLeave({ game, score }, kills) {
  score(kills);
  game.pause();
  game.goHome();
}

test('a board holds the ten best, and the recent runs the last twenty, whatever the clock does', () => {
  const player = startGame();
  const kills = Array.from({ length: 24 }, (_, run) => 1 + ((7 * run) % 24));
  for (const count of kills) {
    player.date.ms += count % 2 ? 1e9 : -1e9;
    playAndLeave(player, count);
  }
  player.game.menus.chooseDifficulty('hard');
  playAndLeave(player, 30);
  const { runs } = player.reopen().game.save;
  expect(scoresOf(topRuns(runs, NORMAL))).toEqual([24, 23, 22, 21, 20, 19, 18, 17, 16, 15].map((count) => 300 * count));
  expect(scoresOf(topRuns(runs, { ...NORMAL, difficulty: 'hard' }))).toEqual([9000]);
  expect(scoresOf(recentRuns(runs))).toEqual(
    [...kills, 30]
      .slice(-20)
      .reverse()
      .map((count) => 300 * count),
  );
});

test('lifetime figures count each run once, and not one that was left with no score', () => {
  const player = startGame();
  const { game, press, release, wait, score, lose } = player;
  score(3);
  game.pause();
  game.resume();
  lose();
  game.again();
  press();
  release();
  wait(0.5);
  playAndLeave(player, 7);
  press();
  game.pause();
  game.goHome();
  expect(player.reopen().game.save.figures).toEqual({
    runs: 2,
    kills: 10,
    misses: 5,
    shots: { S: 1, M: 0, L: 2, XL: 0 },
    bestHits: [0, 0, 0, 1, 0, 1],
  });
});

test('thirty runs while storage fails are each counted once when it works again', () => {
  expectWarnings();
  const player = startGame();
  const { setStorageSync } = player.host.api;
  player.host.api.setStorageSync = refuse;
  for (let run = 0; run < 30; run++) playAndLeave(player, 1);
  player.host.api.setStorageSync = setStorageSync;
  player.host.hide();
  expect(player.reopen().game.save.figures).toMatchObject({ runs: 30, kills: 30 });
});

test("two tabs keep each other's runs and figures", () => {
  const first = startGame('web');
  const second = startGame('web', ({ api }) => (api.localStorage = first.host.api.localStorage), { date: first.date });
  for (const [tab, kills] of [
    [first, 1],
    [second, 2],
    [first, 3],
  ])
    playAndLeave(tab, kills);
  const { runs, figures } = first.reopen().game.save;
  expect([scoresOf(runs), figures.kills]).toEqual([[300, 600, 900], 6]);
});

test('a best score from before the top tens has its place in them', () => {
  const player = startGame('wechat', ({ storage }) => (storage['charge-volley.save'] = fixture('save-v2.json')));
  player.game.menus.chooseDifficulty('normal');
  player.game.openDaily();
  playAndLeave(player, 1);
  const { runs } = player.reopen().game.save;
  expect([scoresOf(topRuns(runs, NORMAL)), recentRuns(runs).length]).toEqual([[1900], 1]);
});

test('however long someone plays, storage stays under 200 KB: old replays go, and no record does', () => {
  const { game, host, date, reopen } = startGame();
  const { keeper } = game;
  const random = new Random(1);
  const best = new Map(BOARDS.map((board) => [board, []]));
  const wander = (count) =>
    Array.from({ length: count }, (_, step) => ({ step, kind: 'aim', x: step % 2 ? 700 : 0, y: step % 2 ? 900 : 0 }));
  let mostBytes = 0;
  for (let played = 0; played < 220; played++) {
    date.ms += 86_400_000;
    const board = BOARDS[played % BOARDS.length];
    const day = 20_813 + played;
    const setup = board === 'daily' ? dailySetup(day) : { ...dailySetup(day), ...board, seed: played };
    const attempt = keeper.begin(setup, null, keeper.minute);
    const score = random.whole(1, 9_999_999);
    Object.assign(attempt.log.run, { score, step: 40_000, kills: 999, bestShot: { kills: 40, points: score } });
    // Up to the longest that is stored.
    const marks = wander(played % 20 === 0 ? 3380 : random.whole(100, 900));
    attempt.log.replay = (id) => ({ id, setup, steps: 40_000, score, marks });
    expect(replayCode(attempt.log.replay(1)).length).toBeLessThan(REPLAY.mostChars);
    keeper.checkpoint(attempt);
    mostBytes = Math.max(mostBytes, Buffer.byteLength(JSON.stringify(host.storage)));
    keeper.file(attempt);
    best.get(board).push(score);
  }
  expect(mostBytes).toBeGreaterThan(170_000);
  expect(mostBytes).toBeLessThan(200_000);

  const { save, keeper: later } = reopen().game;
  const hasReplay = (run) => later.shelf.browse()(run) !== undefined;
  for (const [board, scores] of best)
    expect(scoresOf(topRuns(save.runs, board))).toEqual(scores.sort((a, b) => b - a).slice(0, 10));
  expect(recentRuns(save.runs).slice(0, 3).every(hasReplay)).toBe(true);
  expect(BOARDS.every((board) => hasReplay(topRuns(save.runs, board)[0]))).toBe(true);
  expect([save.runs.every(hasReplay), save.figures.runs]).toEqual([false, 220]);
});

test('a line of the shelf that this version cannot read stays until its room is needed', () => {
  const player = startGame('wechat', ({ storage }) => (storage[SHELF_KEY] = '9FromALaterVersion\r\n'));
  playAndLeave(player, 1);
  expect(player.host.storage[SHELF_KEY].split('\n')).toEqual(['9FromALaterVersion', expect.stringMatching(/^1/)]);
});

test('the records screen opens on the chosen board, and pages round', () => {
  const player = startGame();
  const { menus, recordBook: book } = player.game;
  menus.chooseMode('boss');
  for (let kills = 1; kills <= 7; kills++) playAndLeave(player, kills);
  book.open();
  expect([book.board, book.pages, book.rows[6].rank]).toEqual([{ mode: 'boss', difficulty: 'normal' }, 2, 7]);
  expect([-1, 1, 1].map((by) => (book.turnPage(by), book.page))).toEqual([1, 0, 1]);
  for (const by of [1, 1]) book.turnBoard(by);
  expect([book.board, book.page, book.rows]).toEqual(['daily', 0, []]);
});

test("the playtest counts a person's runs, retries and shares, from their first run", () => {
  const { game, host, score, lose, date } = startGame('wechat', undefined, { isDebug: true });
  date.ms += 600_000;
  score(3);
  lose();
  game.sharer.share();
  host.shareFromMenu();
  game.again();
  lose();
  date.ms += 300_000;
  game.goHome();
  score(2);
  expect(game.deviceCheck.playtest.lines(game.text)).toEqual([
    '玩家  前 5 分钟 2 局 · 之后 1 局',
    '最佳一击 ×3 · 重来 1 次 · 分享 2 次',
  ]);
});
