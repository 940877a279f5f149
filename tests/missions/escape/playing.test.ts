import { ESCAPE } from '../../../assets/scripts/app/missions/escape/escape';
import { POD_START } from '../../../assets/scripts/core/escape/flight';
import { flightSolver } from '../../../tools/missions/escape/flight-solver';
import { launchInNode } from '../../hosts/node-phone';
import { storing } from '../../support/fixtures';
import { fieldsOf } from '../../support/games';
import { inMission, startMission } from '../../support/rounds';
import { expectOwnPictures, rematchOn, takeCard } from '../cards';

test('after a crash, taps and Again do nothing for a moment', () => {
  const { game, touch, rules, wait } = startMission(ESCAPE);
  touch(POD_START);
  const flight = rules();
  const pressAgain = () =>
    game.router.screen === 'result' && game.router.press(game.router.shows, () => game.playfield.activity.again());
  while (!flight.isOver) wait(0.025);
  for (let frame = 0; frame < 28; frame++) {
    touch(POD_START);
    pressAgain();
    wait(0.025);
  }
  expect([game.router.screen, rules() === flight]).toEqual(['result', true]);
  wait(1.1);
  pressAgain();
  expect([game.router.screen, rules().tappedStep]).toEqual(['play', null]);
});

test('a second thumb taps while the first is still down', () => {
  const { game, rules, wait } = startMission(ESCAPE);
  for (const id of [1, 2]) {
    game.platform.touch.start({ id, ...POD_START, edgeGapPt: 100 });
    wait(0.25);
  }
  expect(rules().tappedStep).toBe(30);
});

test('after a pause the pod waits for the count, even through a tap', () => {
  const { game, host, touch, rules, wait } = startMission(ESCAPE);
  const movesAfter = (act) => {
    host.hide();
    host.show();
    game.playfield.resume();
    const { flownPx } = rules();
    act();
    return rules().flownPx > flownPx;
  };
  touch(POD_START);
  expect([() => wait(1.4), () => touch(POD_START), () => wait(1.6)].map(movesAfter)).toEqual([false, false, true]);
});

test('the best flight is kept, even one that was left at a pause, and earns stars', () => {
  const { game, rules, solve, summary, reopen } = startMission(ESCAPE);
  solve(flightSolver, () => rules().score === 12);
  game.playfield.pause();
  expect(inMission(ESCAPE, reopen()).mission.bestGates).toBe(12);
  game.playfield.activity.again();
  solve(flightSolver, () => rules().score === 10);
  expect(summary()).toMatchObject({ line: '距最远纪录还差 2 道', isTriumph: false, mission: { prize: 1 } });
});

test('what version 4 of the save stored is still there', () => {
  const { mission } = startMission(ESCAPE, 'wechat', storing('save-v4.json'));
  expect(mission.bestGates).toBe(7);
});

test('a card lays the same gates, and says who flew further, never in points', () => {
  const flyTo = ({ game, rules, solve, summary }, gates) => {
    const { underCount } = game.playfield.activity.readout;
    solve(flightSolver, () => rules().score === gates);
    const { heading, line } = summary();
    return [underCount, heading, line];
  };
  const sharer = startMission(ESCAPE);
  expect(flyTo(sharer, 2)).toEqual(['穿过的墙', '坠毁', '新纪录！']);
  sharer.game.playfield.activity.again();
  expect(flyTo(sharer, 3)).toEqual(['最远 2 道', '坠毁', '新纪录！多过了 1 道']);

  expectOwnPictures(ESCAPE, sharer.game);
  const friend = takeCard(ESCAPE, sharer.game.sharer.card().query);
  expect([friend.brief, flyTo(friend, 2)]).toEqual([
    ['missions.prompt', '穿越', '3'],
    ['对手 3 道', '对手胜出', '对手 3 道'],
  ]);
  expect(rematchOn(ESCAPE, friend.game).game.playfield.activity.readout.underCount).toBe('穿过的墙');
  friend.game.playfield.activity.again();
  expect([friend.rules().gates, flyTo(friend, 4)[1]]).toEqual([sharer.rules().gates, '挑战成功']);
});

test("the pause screen's way out says that it ends the round", () => {
  const { game } = startMission(ESCAPE);
  const { exit } = game.playfield.activity;
  exit.act();
  expect([exit.label, game.router.screen]).toEqual(['结束本局', 'missions']);
});

test('a card of format 1 is taken on by touch, and stays at hand under More modes', async () => {
  const { player } = launchInNode({ launch: { query: fieldsOf('mode=escape&n=7&deal=1cvC7Qru0G') } });
  await player.wait(1);
  await player.press('OtherButton', 'DareButton');
  await player.wait(0.5);
  expect(await player.read('Figure')).toBe('7');
  await player.press('MainButton');
  expect(await player.look()).toMatchObject({ screen: 'play', round: { seed: 12_345 } });
});
