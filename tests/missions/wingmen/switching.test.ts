import { anotherTab, FALLING_SEED, HOUR_MS, REGULAR, ROOKIE, start } from './start-wingmen';

const hit = (host, key, more = {}) => {
  const event = Object.assign(new Event('keydown', { cancelable: true }), { key, ...more });
  host.api.dispatchEvent(event);
  return event.defaultPrevented;
};

test("keys open the list, switch and close, while the player's own run waits paused and whole", () => {
  const { game, host, send, navigation, playWell, wait, battle } = start(1, 'web');
  for (const pilot of [ROOKIE, REGULAR]) send({ pilot });
  navigation.close();
  playWell(5);
  const { run } = game.playfield.live;
  const { step } = run;
  const after = (key) => [hit(host, key), wait(0.1), game.router.screen].filter((value) => value !== undefined).join();
  expect(['3', 'Escape', 'x', 'Tab', '2'].map(after)).toEqual([
    'false,play',
    'false,play',
    'false,play',
    'true,wingmen.list',
    'true,wingmen.battle',
  ]);
  expect([game.playfield.live.run === battle(1).run, run.step - step]).toEqual([true, 36]);
  expect(
    ['q', 'Q', 'H', 'Escape', 'Escape', '1', 'Escape']
      .map(after)
      .join(' ')
      .replaceAll('true,', '')
      .replaceAll('wingmen.', ''),
  ).toBe('list battle history list battle battle pause');
  expect([hit(host, 'h', { ctrlKey: true }), game.playfield.live.run === run, run.step - step]).toEqual([
    false,
    true,
    36,
  ]);
});

test.each([true, false])('a debrief over a paused run (of a drill: %s) has no button that ends the run', (isDrill) => {
  const { game, send, navigation, playWell, until, log, wait, date } = start(FALLING_SEED);
  send({ pilot: ROOKIE, difficulty: 'hard', isDrill });
  navigation.close();
  playWell(5);
  game.playfield.pause();
  date.ms += HOUR_MS;
  until(() => log().bays[0].report);
  navigation.showList();
  navigation.openBay(0);
  wait(0.7);
  game.playfield.content.summary.exit.act();
  if (isDrill) navigation.close();
  expect([game.router.screen, Math.round(game.playfield.live.run.seconds), log().bays[0]?.stage]).toEqual([
    'pause',
    5,
    isDrill ? 'held' : undefined,
  ]);
});

test('an answer that another tab has overtaken gives no debrief', () => {
  const first = start(1, 'web');
  first.send();
  const second = anotherTab(first);
  for (const tab of [first, second]) tab.until(() => tab.battle()?.isAsking);
  first.answer(true);
  second.answer(false);
  second.wait(1);
  expect([second.game.router.screen, second.battle().faced, second.log().history]).toEqual(['wingmen.list', 1, []]);
});

test("a debrief over the player's own result leads back to it", () => {
  const { game, send, navigation, score, lose, wait, until, log } = start(FALLING_SEED);
  send({ pilot: ROOKIE, difficulty: 'hard' });
  navigation.close();
  score(2);
  lose();
  until(() => log().history.length > 0);
  navigation.showList();
  navigation.openBay(0);
  wait(0.7);
  expect(game.sharer.card().query).toMatch(`mode=wingmen&n=${log().history[0].report.score}&`);
  game.playfield.content.summary.next.act();
  navigation.close();
  expect([game.router.screen, game.playfield.content.summary.run.score]).toEqual(['result', 600]);
});
