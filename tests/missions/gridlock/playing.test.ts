import { GRIDLOCK } from '../../../assets/scripts/app/missions/gridlock/gridlock';
import { gridSolver } from '../../../assets/scripts/core/gridlock/grid-solver';
import { storing } from '../../support/fixtures';
import { inMission, startMission } from '../../support/rounds';

const blockedIn = (grid) => grid.meteors.find((meteor) => grid.blockerOf(meteor));

test('a win opens the next level and leads to it, and later ones stay locked', () => {
  const { game, mission, solve, summary } = startMission(GRIDLOCK);
  mission.choose(2);
  expect(game.router.screen).toBe('gridlock.levels');
  mission.choose(1);
  solve(gridSolver);
  const { next, reward, heading } = summary();
  expect([heading, reward.prize, mission.records.frontier]).toEqual(['解围成功', 3, 2]);
  next.act();
  expect(game.playfield.activity.readout).toMatchObject({
    underCount: '初出茅庐 · 第 2 关',
    underClock: '剩 8',
    hearts: 3,
    count: '0:00',
  });
});

test('Restart restores the grid, the hearts and the clock, and a pause stops the clock', () => {
  const { game, mission, rules, touch, solve, wait } = startMission(GRIDLOCK);
  mission.choose(1);
  touch(blockedIn(rules()));
  solve(gridSolver, () => rules().kills === 2);
  const { step } = rules();
  game.playfield.pause();
  wait(5);
  expect(rules()).toMatchObject({ step, hearts: 2, left: 3 });
  game.playfield.activity.again();
  expect(rules()).toMatchObject({ step: 0, hearts: 3, left: 5 });
});

test('the best stars and the best time are kept apart, and outlast a restart', () => {
  const { game, mission, rules, touch, solve, summary, wait, reopen } = startMission(GRIDLOCK);
  mission.choose(1);
  wait(10);
  solve(gridSolver);
  summary();
  game.playfield.activity.again();
  touch(blockedIn(rules()));
  solve(gridSolver);
  const { step } = rules();
  expect(summary()).toMatchObject({ line: '新纪录！', reward: { prize: 2 } });
  expect(inMission(GRIDLOCK, reopen()).mission.records.of(1)).toEqual({ stars: 3, steps: step });
});

test('a lost level keeps nothing, and a win counts even if the game is closed before its result', () => {
  const { game, mission, rules, touch, solve, summary, wait, reopen } = startMission(GRIDLOCK);
  mission.choose(1);
  for (let tries = 0; tries < 3; tries++) {
    touch(blockedIn(rules()));
    wait(0.65);
  }
  expect([summary().mood, summary().next, mission.progress]).toEqual(['lost', undefined, '']);
  game.playfield.activity.again();
  solve(gridSolver);
  expect([game.router.screen, inMission(GRIDLOCK, reopen()).mission.progress]).toEqual(['play', '已过 1 关 · 3 颗星']);
});

test('the last level ends in fireworks, and has no next', () => {
  const { game, mission, solve, summary } = startMission(GRIDLOCK);
  mission.play(45);
  solve(gridSolver);
  const colours = new Set();
  while (game.router.screen === 'play') {
    game.frame(0.025);
    for (const { kind, colour } of game.playfield.effects) if (kind === 'ring') colours.add(colour);
  }
  expect([colours.size, summary().heading, summary().next]).toEqual([4, '全部通关', undefined]);
});

test('what version 4 of the save stored is still there', () => {
  const { mission } = startMission(GRIDLOCK, 'wechat', storing('save-v4.json'));
  expect([mission.records.of(2), mission.records.frontier]).toEqual([{ stars: 3, steps: 488 }, 3]);
});
