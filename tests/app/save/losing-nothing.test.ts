import { CHECKPOINT_KEY } from '../../../assets/scripts/app/runs/checkpoint-store';
import { recordOf } from '../../../assets/scripts/app/save/best-records';
import { BOARDS, topRuns } from '../../../assets/scripts/app/save/boards';
import { SAVE_KEY } from '../../../assets/scripts/app/save/save-file';
import { startCampaign } from '../../support/campaign';
import { cameBy, CHRISTMAS_NOON_MS, startGame } from '../../support/games';
import { expectWarnings, refuse } from '../../support/rigs';

const DAY_MS = 86_400_000;

const totalsOf = ({ game }) => {
  const { lifetimePoints, figures } = game.saveFile.data;
  return { points: lifetimePoints, runs: figures.runsReaching[0], kills: figures.kills };
};

test('after whichever write of a win the game is killed, the stars and the run are kept together', () => {
  const { game, host, wait, press, release, playLevel } = startCampaign();
  game.loadout.setDifficulty('normal');
  game.campaign.brief(1);
  wait(1);
  press();
  release();
  const { run } = game.playfield.live;
  const storages = [];
  host.api.setStorageSync = (key, text) => {
    host.storage[key] = text;
    if (run.isOver) storages.push({ ...host.storage });
  };
  playLevel();
  expect([run.outcome, storages.length > 2]).toEqual(['won', true]);
  for (const storage of storages) {
    const next = startCampaign('wechat', (own) => Object.assign(own.storage, storage));
    expect([next.game.router.screen, next.game.campaign.progress.of(1).bestScore, totalsOf(next)]).toEqual([
      'title',
      run.score,
      { points: run.score, runs: 1, kills: run.kills },
    ]);
  }
});

describe('a run stays paused while 201 others are played in another tab, and counts once', () => {
  function openBrowser() {
    const storage = {};
    const date = { ms: CHRISTMAS_NOON_MS };
    const localStorage = { getItem: (key) => storage[key] ?? null, setItem: (key, text) => void (storage[key] = text) };
    const openTab = () => startGame('web', ({ api }) => (api.localStorage = localStorage), { date });
    const [first, second] = [openTab(), openTab()];
    first.playWell(5);
    first.game.playfield.pause();
    // Each outscores the paused run, so that no top ten keeps that.
    const playOthers = ({ game, score }) => {
      for (let run = 0; run < 201; run++) {
        score(10);
        game.router.reset();
      }
    };
    const expectOnce = ({ score, kills }) =>
      expect(totalsOf(openTab())).toEqual({ points: 201 * 3000 + score, runs: 202, kills: 2010 + kills });
    return { openTab, first, second, playOthers, expectOnce };
  }

  function playOnAndLeave(tab) {
    const { run } = tab.game.playfield.live;
    const { score } = run;
    tab.resume();
    tab.playWell(6);
    tab.game.router.reset();
    expect(run.score).toBeGreaterThan(score);
    return run;
  }

  test('when its own tab goes on', () => {
    const { first, second, playOthers, expectOnce } = openBrowser();
    playOthers(second);
    expectOnce(playOnAndLeave(first));
  });

  test('when its tab was closed, and a new one goes on', () => {
    const { openTab, second, playOthers, expectOnce } = openBrowser();
    playOthers(second);
    expectOnce(playOnAndLeave(openTab()));
  });

  test.each([0, 1])('when two tabs have it, and tab %i leaves it first', (place) => {
    const { openTab, first, playOthers, expectOnce } = openBrowser();
    const tabs = [first, openTab()];
    tabs[place].game.router.reset();
    playOthers(tabs[place]);
    expectOnce(playOnAndLeave(tabs[1 - place]));
  });
});

describe('when a full storage has room again, and the player only waits', () => {
  function fillStorage({ host }) {
    const { setStorageSync } = host.api;
    expectWarnings();
    host.api.setStorageSync = refuse;
    return () => (host.api.setStorageSync = setStorageSync);
  }

  test('the result is stored, with its replay', () => {
    const player = startGame();
    const { game, host, wait } = player;
    player.playWell(5);
    const free = fillStorage(player);
    player.lose();
    wait(10);
    expect([game.saveFile.isWritten, host.storage[SAVE_KEY]]).toEqual([false, undefined]);
    free();
    wait(3.1);
    expect([game.router.screen, game.saveFile.isWritten, host.storage[CHECKPOINT_KEY]]).toEqual(['result', true, '']);
    const { recordList } = player.reopen().game;
    recordList.show('recent');
    expect(recordList.rows).toMatchObject([
      { run: { score: game.playfield.live.run.score }, replayCode: expect.any(String) },
    ]);
  });

  test('a paused run is stored as far as it got', () => {
    const player = startGame();
    const free = fillStorage(player);
    player.playWell(5);
    player.game.playfield.pause();
    free();
    player.wait(3.1);
    const next = player.reopen();
    const { step, score } = player.game.playfield.live.run;
    expect([next.game.playfield.live.run.step, totalsOf(next).points]).toEqual([step, score]);
  });
});

test('with nothing waiting, time alone touches no storage', () => {
  const { game, host, wait } = startGame();
  game.loadout.setDifficulty('hard');
  const [read, write] = [jest.spyOn(host.api, 'getStorageSync'), jest.spyOn(host.api, 'setStorageSync')];
  wait(10);
  expect([read.mock.calls, write.mock.calls]).toEqual([[], []]);
});

test.each([1, 30, -1])('a run on a daily sky from %i days ago earns its points, and enters no board', (days) => {
  const sharer = startGame();
  sharer.game.runStarter.briefDaily();
  sharer.playWell(10);
  sharer.lose();
  const date = { ms: sharer.date.ms + days * DAY_MS };
  const { game, playWell, lose } = startGame('wechat', cameBy(sharer.game.sharer.card().query), { date });
  playWell(10);
  lose();
  const { score, mode, difficulty, isBestScore } = game.playfield.activity.summary.run;
  const { runs, records, streaks, lifetimePoints } = game.saveFile.data;
  expect([score > 0, lifetimePoints, runs.length, isBestScore]).toEqual([true, score, 1, false]);
  expect([recordOf(records, mode, difficulty).score, streaks]).toEqual([0, []]);
  expect(BOARDS.flatMap((board) => topRuns(runs, board))).toEqual([]);
});
