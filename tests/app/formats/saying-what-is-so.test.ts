import { winningScoreIn } from '../../../assets/scripts/app/formats/challenge';
import { challengeQuery, findChallengeCode, readChallenge } from '../../../assets/scripts/app/formats/challenge-link';
import { Inbox } from '../../../assets/scripts/app/formats/inbox';
import { namedRunOf } from '../../../assets/scripts/app/menus/named-run';
import { dailySetup } from '../../../assets/scripts/app/rules/daily';
import { setupName } from '../../../assets/scripts/app/runs/run-wording';
import { startCampaign, winFirstLevels } from '../../support/campaign';
import { cameBy, CHRISTMAS_NOON_MS, fieldsOf, startGame } from '../../support/games';

const wordsOn = ({ picture }) => picture.marks.flatMap(({ text }) => text ?? []);
const summaryIn = ({ game }) => game.playfield.activity.summary;

/** Of a player who played level 2 for so long, and then let it go. */
function levelQuery(seconds: number) {
  const friend = startCampaign();
  friend.openLevel(2);
  friend.playLevel(seconds);
  while (friend.game.router.screen === 'play') friend.wait(0.5);
  return friend.game.sharer.card().query;
}

function answerLevel(query: string, levelsWon: number, seconds?: number) {
  const player = startCampaign('wechat', cameBy(query), { seed: 7 });
  winFirstLevels(player.game, levelsWon);
  player.begin();
  player.playLevel(seconds);
  while (player.game.router.screen === 'play') player.wait(0.5);
  return player;
}

describe('a level by link', () => {
  test('that is locked shows no star and no record, and leads to the campaign', () => {
    const player = answerLevel(levelQuery(0), 0);
    const { heading, level, next } = summaryIn(player);
    expect([heading, level.stars, level.note]).toEqual([
      '挑战成功',
      [false, false, false],
      '这一关还没解锁，应战不计星',
    ]);
    expect(wordsOn(player.game.sharer.card())).not.toContain('新纪录！');
    next.act();
    expect([next.label, player.game.router.screen, player.game.campaign.mapLevelId]).toEqual(['去远征', 'starMap', 1]);
  });

  test('that is open earns its stars, and leads to the next', () => {
    const player = answerLevel(levelQuery(0), 1);
    const { level, next } = summaryIn(player);
    expect([level.stars[0], level.stars]).toEqual([true, player.game.campaign.progress.of(2).stars]);
    next.act();
    expect([next.label, player.game.lineup.level.id]).toEqual(['下一关', 3]);
  });

  test('that is lost with more points says both', () => {
    const { heading, line, level, next } = summaryIn(answerLevel(levelQuery(0), 1, 6));
    expect([heading, level.note, next]).toEqual(['得分胜出', '没有过关：漏过太多，再试一次', undefined]);
    expect(line).toContain('你高出');
  });
});

describe("a loser's reply", () => {
  function exchange() {
    const winner = startGame('wechat', undefined, { seed: 42 });
    winner.playWell(15);
    winner.lose();
    const loser = startGame('wechat', cameBy(winner.game.sharer.card().query), { date: winner.date });
    loser.playWell(6);
    loser.lose();
    return { winner, card: loser.game.sharer.card(), scores: [winner, loser].map((one) => summaryIn(one).run.score) };
  }

  test('tells the winner that they won, and their rematch has no lower score to beat', () => {
    const { winner, card, scores } = exchange();
    const { game, host, wait, press } = winner;
    host.show({ query: fieldsOf(card.query) });
    expect([card.title.slice(0, 3), game.router.screen]).toEqual(['你赢了', 'brief']);
    expect(winningScoreIn(game.lineup.briefed.rival, game.saveFile.data.callsign)).toBe(scores[0]);
    wait(0.5);
    press();
    expect(game.lineup.run.taped.start).toMatchObject({ countsAs: 'plain', rival: null });
  });

  test('is a plain challenge to anyone else, and to a reader that knows only link 1', () => {
    const { card, scores } = exchange();
    const { game, press } = startGame('wechat', cameBy(card.query));
    press();
    expect(game.lineup.run.taped.start.rival.score).toBe(scores[1]);
    expect(readChallenge(findChallengeCode(fieldsOf(card.query)))).toMatchObject({ score: scores[1] });
  });

  test('fits 128 characters, survives encoding, and is a challenge still if its end is cut off', () => {
    const winner = { callsign: 9999, score: 9_999_999 };
    const scores = Array.from({ length: 300 }, (_, second) => 50 * second * second);
    const run = { setup: dailySetup(1), callsign: 1000, score: scores.at(-1), bestHit: { kills: 1, points: 50 } };
    const query = challengeQuery({ ...run, winner }, scores);
    const read = (text: string) => new Inbox().receive(fieldsOf(text));
    expect(query.length).toBeLessThanOrEqual(128);
    expect(read(encodeURIComponent(`${query}&from=chat`))).toMatchObject({ score: run.score, winner });
    expect(read(query.slice(0, -2))).toMatchObject({ score: run.score, winner: undefined });
  });
});

function playDaily() {
  const player = startGame();
  player.game.runStarter.start(player.game.kinds.daily);
  player.playWell(8);
  player.lose();
  return player;
}

test("yesterday's daily sky keeps its name in play, on the result, on the card and in the records", () => {
  const date = { ms: CHRISTMAS_NOON_MS + 24 * 3_600_000 };
  const player = startGame('wechat', cameBy(playDaily().game.sharer.card().query), { date });
  const { game } = player;
  player.playWell(8);
  const { standing } = game.playfield.activity;
  player.lose();
  const card = wordsOn(game.sharer.card()).join();
  game.recordList.show('recent');
  const row = setupName(namedRunOf(game.recordList.rows[0]), game.text);
  for (const words of [standing, summaryIn(player).facts, card, row]) expect(words).toContain('12月25日星空');
});

test('the records open on a list that has runs, and never tell a player who has some that there are none', () => {
  const { titleMenu, recordList } = playDaily().game;
  titleMenu.openRecords();
  expect([recordList.board, recordList.rows.length]).toEqual(['daily', 1]);
  recordList.turnBoard(1);
  expect([recordList.rows, recordList.advice]).toEqual([[], 'noRunsHere']);
  expect(startGame().game.recordList.advice).toBe('noRuns');
});

test('a record has its own heading, and a worse run has none', () => {
  const player = startGame();
  const headingAfter = (kills: number) => {
    player.score(kills);
    player.lose();
    const { recordHeading } = summaryIn(player);
    player.game.router.reset();
    return recordHeading;
  };
  expect([2, 1, 3].map(headingAfter)).toEqual(['新纪录', undefined, '新纪录']);
});
