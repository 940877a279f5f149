import { reflown } from '../../../assets/scripts/app/missions/wingmen/sortie';
import { WINGMEN } from '../../../assets/scripts/app/missions/wingmen/wingmen';
import { storing } from '../../support/fixtures';
import { cameBy } from '../../support/games';
import { expectWarnings, refuse } from '../../support/rigs';
import { expectOwnPictures } from '../cards';
import { ACE, anotherTab, FALLING_SEED, HOUR_MS, ROOKIE, start, fullTank } from './start-wingmen';

function comeHome(isDrill, now = start()) {
  now.send({ isDrill, pilot: ROOKIE, difficulty: 'easy' });
  now.date.ms += HOUR_MS;
  now.until(() => now.battle()?.isAsking);
  now.answer(false);
  now.until(() => now.game.router.screen === 'result');
  now.wait(0.7);
  return { ...now, summary: () => now.game.playfield.content.summary };
}

test('in a real kind it counts at once, and only once', () => {
  const { log, comeBack, summary } = comeHome(false);
  const later = comeBack(HOUR_MS);
  later.wait(2);
  expect(summary().mission.prize).toBe(`经验 +${log().career.experience}`);
  expect(later.log()).toMatchObject({
    career: log().career,
    bays: [null, null, null],
    history: [{ stage: 'filed' }],
  });
});

test('in a drill kind it waits, through a restart, until it is accepted', () => {
  const { game, log, navigation, wait, wingmen } = comeHome(true).comeBack(HOUR_MS);
  expect([log().career.experience, log().history, wingmen.needsPlayer]).toEqual([0, [], true]);
  navigation.switchTo(0);
  wait(0.7);
  const { next } = game.playfield.content.summary;
  for (let presses = 0; presses < 2; presses++) next.act();
  expect([log().career.sorties, log().history.length, wingmen.needsPlayer]).toEqual([1, 1, false]);
});

test('a drill is discarded only after a question, and leaves no trace but its fuel', () => {
  const { game, log, summary, wingmen, wait } = comeHome(true);
  const { router, missions } = game;
  const answerAfter = (seconds, button) => {
    summary().mission.actions[1].act();
    wait(seconds);
    router.press(router.shows, missions.prompt.question[button].act);
    return [router.screen, log().bays[0]?.stage];
  };
  expect(summary().mission.actions.map(({ isDestructive }) => isDestructive)).toEqual([undefined, true]);
  expect(answerAfter(0.25, 'other')).toEqual(['missions.prompt', 'held']);
  router.back();
  expect(answerAfter(1, 'main')).toEqual(['result', 'held']);
  answerAfter(1, 'other');
  expect(log()).toMatchObject({ career: { sorties: 0, experience: 0 }, bays: [null, null, null], history: [] });
  expect([game.router.screen, wingmen.fuel]).toEqual(['wingmen.list', 95]);
});

test('two tabs that both fly a sortie count it once, and writes that fail lose nothing', () => {
  const first = start(FALLING_SEED, 'web');
  first.send({ pilot: ROOKIE, difficulty: 'hard' });
  const second = anotherTab(first);
  const { localStorage } = first.host.api;
  const { setItem } = localStorage;
  expectWarnings();
  localStorage.setItem = refuse;
  first.until(() => first.log().history.length > 0);
  localStorage.setItem = setItem;
  second.until(() => second.log().history.length > 0);
  first.host.hide();
  expect(first.comeBack(0).log()).toMatchObject({
    career: { sorties: 1 },
    history: [{ report: { ending: 'fallen' } }],
  });
});

test('the history keeps the latest twenty, each with a replay that comes to its score', () => {
  let now = start(1);
  for (let sortie = 0; sortie < 22; sortie++) {
    now.navigation.showList();
    now.navigation.close();
    now.game.saveFile.update((save) => ({ ...save, lifetimePoints: 2e6 + 1e4 * sortie }));
    now = comeHome(false, now);
  }
  const { game, log, summary, wait } = now;
  expect([log().career.sorties, log().history.length, game.saveFile.data.entries.length]).toEqual([22, 20, 22]);
  summary().mission.actions[0].act();
  while (!game.playfield.live.hasEnded) wait(1);
  expect([game.router.screen, game.playfield.live.run.score]).toEqual(['replay', log().history[0].report.score]);
});

test('what version 4 of the save stored is still there, and the pilots still fly it the same way', () => {
  const { log, wait, battle } = start(1, 'wechat', storing('save-v4.json'));
  wait(1);
  // A change to the first bot fails here: it would take the replays from players' histories.
  expect(log().history.map((sortie) => [sortie.pilot.name, reflown(sortie) !== null])).toEqual([
    ['ace', true],
    ['regular', true],
    ['rookie', true],
  ]);
  expect([log().bays.map((bay) => bay?.stage), battle(0).faced]).toEqual([['out', undefined, undefined], 0]);
});

test('a promotion and each achievement are announced once, and an old debrief keeps the rank of its day', () => {
  const now = start();
  const told = [];
  const lines = [0, 1, 2, 3].map(() => {
    const { line } = comeHome(false, now).summary();
    told.push(now.notices().filter((notice) => !notice.includes('号')));
    now.wait(5);
    return line;
  });
  const linesToday = now
    .log()
    .history.toReversed()
    .map((sortie) => {
      now.navigation.debrief(sortie, true);
      return now.game.playfield.content.summary.line;
    });
  expect(told).toEqual([['gold 成就：首次成功'], [], ['gold 升到下士！', 'gold 成就：三连成功'], []]);
  expect(lines.map((line) => line.replace(/再得.*/, ''))).toEqual(['列兵 · ', '列兵 · ', '升到下士！', '下士 · ']);
  expect(linesToday).toEqual(['当时是列兵', '当时是列兵', lines[2], lines[3]]);
});

test('a card sends a pilot to the same sky, and the debrief says who won, even after a restart', () => {
  const sharer = comeHome(false);
  const [{ setup, report }] = sharer.log().history;
  expectOwnPictures(WINGMEN, sharer.game);
  const { query } = sharer.game.sharer.card();
  const headings = [ROOKIE, ACE].map((pilot) => {
    const friend = start(99, 'douyin', (host) => [fullTank(host), cameBy(query)(host)]);
    const { form } = friend.wingmen;
    friend.game.missions.prompt.question.main.act();
    expect([friend.game.router.screen, form.rival.score]).toEqual(['wingmen.dispatch', report.score]);
    form.choose({ pilot });
    friend.wingmen.confirm();
    const { game, until, battle, answer, log } = friend.comeBack(HOUR_MS);
    until(() => battle()?.isAsking);
    answer(false);
    until(() => game.router.screen === 'result');
    expect(log().history[0].setup).toEqual(setup);
    return game.playfield.content.summary.heading;
  });
  expect(headings).toEqual(['打成平手', '挑战成功']);
});
