import { ESCAPE } from '../../../assets/scripts/app/missions/escape/escape';
import { POD_START } from '../../../assets/scripts/core/escape/flight';
import { flightSolver } from '../../../assets/scripts/core/escape/flight-solver';
import { storing } from '../../support/fixtures';
import { inMission, startMission } from '../../support/rounds';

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

test('after a pause the pod waits for a tap, or for a second and a half', () => {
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
  expect([() => wait(1.4), () => touch(POD_START), () => wait(1.6)].map(movesAfter)).toEqual([false, true, true]);
});

test('the best flight is kept, even one that was left at a pause, and earns stars', () => {
  const { game, rules, solve, summary, reopen } = startMission(ESCAPE);
  solve(flightSolver, () => rules().score === 12);
  game.playfield.pause();
  expect(inMission(ESCAPE, reopen()).mission.bestGates).toBe(12);
  game.playfield.activity.again();
  solve(flightSolver, () => rules().score === 10);
  expect(summary()).toMatchObject({ line: '距最高分还差 2', isTriumph: false, reward: { prize: 1 } });
});

test('what version 4 of the save stored is still there', () => {
  const { mission } = startMission(ESCAPE, 'wechat', storing('save-v4.json'));
  expect(mission.bestGates).toBe(7);
});
