import { ORE } from '../../../assets/scripts/app/missions/ore/ore';
import { GEMS } from '../../../assets/scripts/app/missions/ore/ore-figures';
import { digSolver } from '../../../assets/scripts/core/ore/dig-solver';
import { SEAMS } from '../../../assets/scripts/core/ore/ore-tuning';
import { storing } from '../../support/fixtures';
import { inMission, startMission } from '../../support/rounds';

test('every kind has a shape and a colour of its own', () => {
  const distinct = (part) => new Set(GEMS.map((gem) => JSON.stringify(gem[part]))).size;
  expect([distinct('outline'), distinct('colour')]).toEqual([SEAMS.hard.kinds, SEAMS.hard.kinds]);
});

test('the timer turns red for the last 15 s, and then the result says that time is up', () => {
  const { game, mission, wait, summary } = startMission(ORE);
  mission.play();
  wait(104.5);
  expect(game.playfield.activity.readout).toMatchObject({ clock: '0:16', isUrgent: false });
  wait(1);
  expect(game.playfield.activity.readout).toMatchObject({ clock: '0:15', isUrgent: true });
  expect([summary().mood, summary().reward.prize, mission.board.top('easy')]).toEqual(['lost', '时间到了', []]);
});

test('each difficulty keeps its ten best, whatever the clock does, and they outlast a restart', () => {
  const { game, mission, wait, solve, summary, reopen, date } = startMission(ORE);
  const prizes = [5, 9, 1, 2, 3, 4, 6, 7, 8, 10, 0, 20].map((idleSeconds) => {
    date.ms -= 1e9;
    mission.play();
    wait(3 * idleSeconds);
    solve(digSolver);
    return summary().reward.prize;
  });
  expect([prizes[1], prizes[2], prizes[10], summary().reward.caption]).toEqual([
    '第 2 名',
    '第 1 名',
    '第 1 名',
    '没进前十',
  ]);
  const { board } = inMission(ORE, reopen()).mission;
  const scores = board.top('easy').map(({ score }) => score);
  expect([new Set(scores).size, scores, board.top('hard'), game.saveFile.data.entries.length]).toEqual([
    10,
    scores.toSorted().reverse(),
    [],
    10,
  ]);
});

test('a pause drops the charge, and a three that is taken back does not burst', () => {
  const { game, mission, rules, solve, wait } = startMission(ORE);
  mission.play();
  game.platform.touch.start({ id: 1, edgeGapPt: 100, ...rules().rocks.at(-1) });
  wait(1.2);
  game.playfield.pause();
  game.playfield.resume();
  wait(0.2);
  expect([rules().trigger.isCharging, rules().tray]).toEqual([false, []]);
  solve(digSolver, () => rules().triples === 1);
  game.playfield.activity.use('undo');
  wait(0.05);
  expect([rules().triples, game.playfield.activity.clearings]).toEqual([0, []]);
});

test('what version 4 of the save stored is still there', () => {
  const { mission } = startMission(ORE, 'wechat', storing('save-v4.json'));
  expect(mission.board.top('easy')).toMatchObject([{ score: 1710, triples: 12, wonSeconds: 19 }]);
});
