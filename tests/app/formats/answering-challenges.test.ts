import { readChallenge } from '../../../assets/scripts/app/formats/challenge-link';
import { writeCode } from '../../../assets/scripts/app/formats/code';
import { dailySetup } from '../../../assets/scripts/app/rules/daily';
import { playsLike } from '../../../assets/scripts/app/rules/run-setup';
import { cameBy, fieldsOf, startGame, statusOf } from '../../support/games';
import { expectWarnings } from '../../support/rigs';
import { unlockedSave } from '../../support/unlocked-player';

// The simulated recorder is not given the time that a bot plays for.
beforeEach(expectWarnings);

function shareRun(target = 'wechat', { mode = 'endless', weapon = 'laser', seconds = 15 } = {}) {
  const sharer = startGame(target, (host) => Object.assign(host.storage, unlockedSave({ weapon })), { seed: 42 });
  sharer.game.loadout.mode = mode;
  sharer.playWell(seconds);
  sharer.lose();
  return { ...sharer, query: sharer.game.sharer.card().query, result: sharer.game.playfield.activity.summary.run };
}

const openAsFriend = (query, target = 'wechat') => startGame(target, cameBy(query), { seed: 7 });

test.each([
  ['wechat', 'wechat', 'endless', 'scatter', 'challenge'],
  ['douyin', 'wechat', 'endless', 'homing', 'guest'],
  ['web', 'douyin', 'boss', 'rapid', 'guest'],
  ['wechat', 'web', 'boss', 'laser', 'challenge'],
])('from %s to %s, %s with the %s: the same play draws', (from, to, mode, weapon, countsAs) => {
  const { query, result, game: sharer } = shareRun(from, { mode, weapon, seconds: mode === 'boss' ? 70 : 15 });
  const { game, playWell, lose } = startGame(to, cameBy(query), { seed: 42 });
  expect(statusOf(game)).toMatchObject({
    screen: 'brief',
    rival: { score: result.score, callsign: sharer.saveFile.data.callsign },
  });
  playWell(mode === 'boss' ? 70 : 15);
  lose();
  const { score, seconds, kills, bestShot, bossesBeaten } = result;
  expect(game.playfield.activity.summary.run).toMatchObject({
    verdict: 'drawn',
    countsAs,
    score,
    seconds,
    kills,
    bestShot,
    bossesBeaten,
  });
  // The weapon was a loan, and only a run on this target's own table sets a record.
  expect([game.saveFile.data.weapon, game.saveFile.data.difficulty, game.loadout.mode]).toEqual([
    'laser',
    'normal',
    'endless',
  ]);
  expect(game.saveFile.data.records[mode].easy.score).toBe(countsAs === 'guest' ? 0 : score);
});

test('the HUD follows the pace: level, behind, ahead, and won', () => {
  const { query, result } = shareRun();
  const standings = (play) => {
    const friend = openAsFriend(query);
    friend.playWell(0);
    return play(friend).map((move) => (move(), friend.game.lineup.run.kind.standingOf(friend.game.lineup.run.taped)));
  };
  const [level, behind] = standings(({ wait }) => [() => wait(0.1), () => wait(9.9)]);
  expect([level.key, behind.key, behind.points]).toEqual(['level', 'behind', result.scoreBySecond[9]]);
  const [ahead, won] = standings(({ score }) => [() => score(3), () => score(40)]);
  expect([ahead.key, ahead.points, won.key]).toEqual(['ahead', 900 - result.scoreBySecond[2], 'rivalBeaten']);
});

test.each([
  [30, 'won', /^对手 [\d,]+ 分，你高出 /, /^我拿下 [\d,]+ 分，超过了你的/],
  [6, 'lost', /^对手 [\d,]+ 分，你还差 /, /没追上你的/],
])('after %i s of play the friend has %s, and the reply challenges back', (seconds, verdict, line, title) => {
  const sharer = shareRun();
  const { game, host, playWell, lose } = openAsFriend(sharer.query);
  playWell(seconds);
  lose();
  expect([game.playfield.activity.summary.run.verdict, game.playfield.activity.summary.line]).toEqual([
    verdict,
    expect.stringMatching(line),
  ]);
  game.sharer.share();
  host.shareFromMenu();
  const [button, menu] = host.shares;
  expect([button.title, menu.title, menu.query]).toEqual([expect.stringMatching(title), button.title, button.query]);

  // The sharer's game is still on its result screen.
  sharer.host.show({ query: fieldsOf(button.query) });
  const { setup } = readChallenge(fieldsOf(sharer.query).volley);
  expect(statusOf(sharer.game)).toMatchObject({
    screen: 'brief',
    rival: { setup, score: game.playfield.activity.summary.run.score },
  });
});

test('Again is a rematch, and Home returns to skies of your own', () => {
  const { game, press, release, lose } = openAsFriend(shareRun().query);
  press();
  lose();
  game.playfield.activity.again();
  expect(game.lineup.run.taped.start).toMatchObject({ seed: 42, rival: expect.any(Object) });
  lose();
  game.router.reset();
  release();
  press();
  expect(game.lineup.run.taped.start).toMatchObject({ seed: 7, rival: null, difficulty: 'normal' });
});

test.each(['wechat', 'douyin'])('on %s a link in mid-run waits, and changes nothing in the run', (target) => {
  const { query } = shareRun();
  const play = (arrive) => {
    const player = startGame(target);
    player.playWell(8);
    player.host.hide();
    arrive(player.host);
    player.game.playfield.resume();
    player.playWell(8);
    player.lose();
    return player.game;
  };
  const game = play((host) => host.show({ query: fieldsOf(query) }));
  expect(game.playfield.activity.summary.run).toEqual(statusOf(play((host) => host.show())).result);
  expect([game.notices.latest.key, game.inbox.isWaiting]).toEqual(['challengeWaits', true]);
  game.runStarter.briefNextChallenge();
  expect([game.router.screen, game.lineup.briefed.rival.setup.seed, game.inbox.isWaiting]).toEqual([
    'brief',
    42,
    false,
  ]);
});

test('two links in one run can both be opened, and going home stops them from taking the place of Again', () => {
  const { game, host, press, lose } = startGame();
  press();
  for (const seconds of [8, 15]) host.show({ query: fieldsOf(shareRun('wechat', { seconds }).query) });
  lose();
  const scores = [1, 2].map(() => {
    game.router.reset();
    expect(game.inbox.isWaiting).toBe(false);
    game.runStarter.briefNextChallenge();
    return game.lineup.briefed.rival.score;
  });
  expect(scores[0]).toBeGreaterThan(scores[1]);
});

test("play that matches the sharer's is level all the way", () => {
  const { game, playWell } = startGame('wechat', cameBy(shareRun().query), { seed: 42 });
  const keys = new Set();
  const { frame } = game;
  game.frame = (seconds) => (
    frame.call(game, seconds),
    keys.add(game.lineup.run.kind.standingOf(game.lineup.run.taped).key)
  );
  playWell(15);
  expect([game.playfield.live.run.score > 1000, keys]).toEqual([true, new Set(['level'])]);
});

test("the host's menu in mid-run shares the run so far", () => {
  const { game, host, playWell } = startGame();
  playWell(9);
  host.shareFromMenu();
  expect(readChallenge(fieldsOf(host.shares[0].query).volley).score).toBe(game.playfield.live.run.score);
});

test('a repeat is ignored, even among other parameters, and the title keeps the way to it', () => {
  const { query } = shareRun();
  const { game, host } = openAsFriend(query);
  game.router.reset();
  for (const again of [query, `${query}&from=groupmessage`, encodeURIComponent(query)])
    host.show({ query: fieldsOf(again) });
  expect([game.router.screen, game.notices.latest]).toEqual(['title', null]);
  game.runStarter.briefNextChallenge();
  expect(game.router.screen).toBe('brief');
});

test.each([
  ['cut short', (query) => query.slice(0, -3), 'linkDamaged'],
  ['empty', () => 'volley=', 'linkDamaged'],
  ['oversized', (query) => query + 'x'.repeat(100_000), 'linkDamaged'],
  ['markup', () => 'volley=<script>{points}', 'linkDamaged'],
  ['newer', () => `volley=${writeCode({ name: 'link', format: 2 }, [1, 2, 3])}`, 'linkNewer'],
])('a link that is %s gets a message and a normal game, and nothing is stored', (_, spoil, key) => {
  const query = spoil(shareRun().query);
  for (const target of ['wechat', 'douyin', 'web']) {
    const { game, host, press } = openAsFriend(query, target);
    expect([game.router.screen, game.notices.latest.key, host.storage]).toEqual(['title', key, {}]);
    press();
    expect(game.lineup.run.taped.start).toMatchObject({ seed: 7, rival: null });
  }
});

test('sharing changes nothing in the save', () => {
  const { game, host } = shareRun();
  const stored = { ...host.storage };
  game.sharer.share();
  host.shareFromMenu();
  expect([host.shares.length, host.storage]).toEqual([2, stored]);
});

test('a trial of other tier times makes no challenge, and never changes one', () => {
  const { game, press, release, lose } = openAsFriend(shareRun().query);
  game.loadout.nextTiming();
  press();
  expect(game.playfield.live.run.tuning.tiers[0].holdMs).toBe(300);
  lose();
  game.router.reset();
  release();
  press();
  lose();
  expect([game.playfield.activity.summary.run.timing, game.sharer.card().query]).toEqual(['slow', undefined]);
});

test('a link from the first rules still sets records, unless its own table has changed since', () => {
  const first = { ...dailySetup(1), rules: 1 };
  const setups = [first, { ...first, mode: 'boss' }, { ...first, mode: 'boss', difficulty: 'hard' }];
  expect(setups.map((setup) => playsLike(setup, 'wechat'))).toEqual([true, true, false]);
});
