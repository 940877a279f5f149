import { dailySetup, dateOf, dayInChina, dayOfSky } from '../../../assets/scripts/app/rules/daily';
import { dailyBest, topRuns } from '../../../assets/scripts/app/save/boards';
import { longestStreakDays, streakDays } from '../../../assets/scripts/app/save/streaks';
import { cameBy, startGame, statusOf } from '../../support/games';

const DAY_MS = 86_400_000;
const dayOf = (ms) => dayInChina(Math.floor(ms / 60_000));

function playDaily({ game, score, lose }, kills = 1) {
  game.runStarter.briefDaily();
  score(kills);
  lose();
  const { result } = statusOf(game);
  game.router.reset();
  return result;
}

test('each day until 2100 has the calendar’s date', () => {
  const days = Array.from({ length: Date.UTC(2100, 0) / DAY_MS }, (_, day) => day);
  const dates = days.map((day) => new Date(day * DAY_MS));
  expect(days.map(dateOf)).toEqual(dates.map((date) => ({ month: date.getUTCMonth() + 1, day: date.getUTCDate() })));
});

test('the day turns at midnight in China', () => {
  const days = ['24T15:59:59Z', '24T16:00:00Z', '25T15:59:59Z', '25T16:00:00Z'].map((at) =>
    dayOf(Date.parse(`2026-12-${at}`)),
  );
  expect(days).toEqual([20_811, 20_812, 20_812, 20_813]);
});

test('each day has a seed of its own, which no later version may change', () => {
  const seeds = Array.from({ length: 3650 }, (_, day) => dailySetup(20_812 + day).seed);
  expect([new Set(seeds).size, seeds[0]]).toEqual([3650, 2387592895]);
});

test('everyone gets the same sky, whatever their target, choices and dice', () => {
  const skies = ['wechat', 'douyin', 'web'].map((target, place) => {
    const { game, press, wait } = startGame(target, undefined, { seed: place });
    game.loadout.setDifficulty(['easy', 'normal', 'hard'][place]);
    game.loadout.mode = place === 1 ? 'boss' : 'endless';
    game.runStarter.briefDaily();
    press();
    wait(14);
    return [game.playfield.live.run.meteors, game.playfield.live.run.weapon.name, game.playfield.live.run.fight];
  });
  expect(skies[0][0].length).toBeGreaterThan(2);
  expect(skies).toEqual([skies[0], skies[0], skies[0]]);
});

test("it has its own best, which starts again each day, and leaves the mode's record alone", () => {
  const player = startGame();
  playDaily(player, 3);
  expect(playDaily(player, 2)).toMatchObject({ countsAs: 'daily', score: 600, scoreToBeat: 900, isBestScore: false });
  player.date.ms += DAY_MS;
  expect(playDaily(player, 2)).toMatchObject({ scoreToBeat: 0, isBestScore: true });
  const { save, record } = statusOf(player.reopen().game);
  expect([topRuns(save.runs, 'daily').map(({ score }) => score), record.score]).toEqual([[900, 600], 0]);
});

test('a streak counts days in a row, lives through the next day, and then starts again', () => {
  const player = startGame();
  const streak = () => streakDays(player.reopen().game.saveFile.data.streaks, dayOf(player.date.ms));
  const seen = [1, 2, 1, 0, 0, 1].map((plays) => {
    player.date.ms += DAY_MS;
    for (let play = 0; play < plays; play++) playDaily(player);
    return streak();
  });
  expect([seen, longestStreakDays(player.game.saveFile.data.streaks)]).toEqual([[1, 2, 3, 3, 0, 1], 3]);
});

test('a day played with the clock set years ahead costs neither the streak nor the best', () => {
  const player = startGame();
  playDaily(player, 2);
  player.date.ms += 999 * DAY_MS;
  playDaily(player, 3);
  player.date.ms -= 998 * DAY_MS;
  playDaily(player, 1);
  const [{ streaks, runs }, today] = [player.game.saveFile.data, dayOf(player.date.ms)];
  expect([streakDays(streaks, today), dailyBest(runs, today).score]).toEqual([2, 300]);
});

describe('a run that passes midnight', () => {
  function playPastMidnight() {
    const player = startGame('wechat', undefined, { date: { ms: Date.parse('2026-12-25T23:59:55+08:00') } });
    player.game.runStarter.briefDaily();
    player.playWell(8);
    return player;
  }

  test('belongs to the day it began, and says that today is still to play', () => {
    const { game, lose } = playPastMidnight();
    lose();
    expect(game.saveFile.data.streaks).toEqual([{ firstDay: 20_812, lastDay: 20_812 }]);
    const { facts, line } = game.playfield.activity.summary;
    expect([facts, line]).toEqual(['12月25日星空 · 今天的星空还没打', '再来一局，超过它！']);
  });

  test('says so too when it is offered again', () => {
    const first = playPastMidnight();
    first.host.hide();
    expect(first.reopen().game.playfield.activity.standing).toMatch(/^12月25日星空，不算今天/);
  });

  test('leads by Again to the brief of the new sky', () => {
    const { game, lose, press } = playPastMidnight();
    lose();
    game.playfield.activity.again();
    expect(game.router.screen).toBe('brief');
    press();
    expect(game.lineup.run.taped.start.seed).toBe(dailySetup(20_813).seed);
  });
});

test("a daily run's card names its day and claims no record", () => {
  const { game, score, lose } = startGame();
  game.runStarter.briefDaily();
  score(1);
  lose();
  const words = game.sharer.card().picture.marks.flatMap(({ text }) => text ?? []);
  expect([words.includes('12月25日星空'), words.includes('新纪录！')]).toEqual([true, false]);
});

test('a sky is known by its day, under any version of the rules that plays it the same', () => {
  const skies = [dailySetup(20_800), { ...dailySetup(20_812), rules: 1 }, { ...dailySetup(20_812), seed: 1 }];
  expect(skies.map((setup) => dayOfSky(setup, 20_812))).toEqual([20_800, 20_812, undefined]);
});

test("a friend's card from today's sky counts as today's sky, and tomorrow enters no board", () => {
  const sharer = startGame();
  sharer.game.runStarter.briefDaily();
  sharer.playWell(10);
  sharer.lose();
  const kinds = [0, DAY_MS].map((laterMs) => {
    const date = { ms: sharer.date.ms + laterMs };
    const { game, press } = startGame('web', cameBy(sharer.game.sharer.card().query), { date });
    press();
    return game.lineup.run.taped.start.countsAs;
  });
  expect(kinds).toEqual(['daily', 'guest']);
});
