import { reflown } from '../../../assets/scripts/app/missions/wingmen/sortie';
import { storing } from '../../support/fixtures';
import { expectWarnings, refuse } from '../../support/rigs';
import { anotherTab, FALLING_SEED, HOUR_MS, ROOKIE, start } from './start-wingmen';

function comeHome(isDrill, now = start()) {
  now.send({ isDrill, pilot: ROOKIE, difficulty: 'easy' });
  now.date.ms += HOUR_MS;
  now.until(() => now.battle()?.isAsking);
  now.answer(false);
  now.until(() => now.game.router.screen === 'result');
  now.wait(0.7);
  return { ...now, summary: () => now.game.playfield.content.summary };
}

test('in a blue sector it counts at once, and only once', () => {
  const { log, comeBack, summary } = comeHome(false);
  const later = comeBack(HOUR_MS);
  later.wait(2);
  expect(summary().reward.prize).toBe(`经验 +${log().career.experience}`);
  expect(later.log()).toMatchObject({
    career: log().career,
    bays: [null, null, null],
    history: [{ stage: 'filed' }],
  });
});

test('in a purple sector it waits, through a restart, until it is accepted', () => {
  const { game, log, navigation, wait, wingmen } = comeHome(true).comeBack(HOUR_MS);
  expect([log().career.experience, log().history, wingmen.needsPlayer]).toEqual([0, [], true]);
  navigation.switchTo(0);
  wait(0.7);
  const { next } = game.playfield.content.summary;
  for (let presses = 0; presses < 2; presses++) next.act();
  expect([log().career.sorties, log().history.length, wingmen.needsPlayer]).toEqual([1, 1, false]);
});

test('a drill that is discarded leaves no trace but its fuel', () => {
  const { game, log, summary, wingmen } = comeHome(true);
  summary().reward.actions[1].act();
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
  summary().reward.actions[0].act();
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
