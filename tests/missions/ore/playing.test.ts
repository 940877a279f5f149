import { ORE } from '../../../assets/scripts/app/missions/ore/ore';
import { GEM_COLOURS } from '../../../assets/scripts/app/missions/ore/ore-look';
import { SEAMS } from '../../../assets/scripts/core/ore/ore-tuning';
import { countOf, isUncovered } from '../../../assets/scripts/core/ore/pile';
import { digSolver } from '../../../tools/missions/ore/dig-solver';
import { GEM_OUTLINES } from '../../../tools/missions/ore/gems';
import { storing } from '../../support/fixtures';
import { fieldsOf, startGame } from '../../support/games';
import { lostPieces } from '../../support/results';
import { inMission, startMission } from '../../support/rounds';
import { expectOwnPictures, rematchOn, takeCard } from '../cards';

test('every kind has a shape and a colour of its own', () => {
  const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;
  expect([distinct(GEM_OUTLINES), distinct(GEM_COLOURS)]).toEqual([SEAMS.hard.kinds, SEAMS.hard.kinds]);
});

test('the timer turns red for the last 15 s, and then the result says that time is up', () => {
  const { game, mission, wait, summary } = startMission(ORE);
  mission.play();
  wait(104.5);
  expect(game.playfield.activity.readout).toMatchObject({ clock: '0:16', isUrgent: false });
  wait(1);
  expect(game.playfield.activity.readout).toMatchObject({ clock: '0:15', isUrgent: true });
  expect([summary().mood, summary().mission.reason, mission.board.top('easy')]).toEqual(['lost', '时间到了', []]);
  expect(lostPieces(summary().mission.tableau)).toEqual([]);
});

test('each difficulty keeps its ten best, whatever the clock does, and they outlast a restart', () => {
  const { game, mission, wait, solve, summary, reopen, date } = startMission(ORE);
  const prizes = [5, 9, 1, 2, 3, 4, 6, 7, 8, 10, 0, 20].map((idleSeconds) => {
    date.ms -= 1e9;
    mission.play();
    wait(3 * idleSeconds);
    solve(digSolver);
    return summary().mission.prize;
  });
  expect([prizes[1], prizes[2], prizes[10], prizes[11]]).toEqual(['第 2 名', '第 1 名', '第 1 名', '没进前十']);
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
  const { game, mission, resume, rules, solve, wait } = startMission(ORE);
  mission.play();
  game.platform.touch.start({ id: 1, edgeGapPt: 100, ...rules().rocks.at(-1) });
  wait(1.2);
  game.playfield.pause();
  resume();
  wait(0.2);
  expect([rules().trigger.isCharging, rules().tray]).toEqual([false, []]);
  solve(digSolver, () => rules().triples === 1);
  game.playfield.activity.use('undo');
  wait(0.05);
  expect([rules().triples, game.playfield.activity.clearings]).toEqual([0, []]);
});

test('the hint says that a full tray loses, and warns when two places are left', () => {
  const { game, mission, rules, touch, wait } = startMission(ORE);
  mission.play('hard');
  const hints = Array.from({ length: 6 }, () => {
    const { rocks, tray } = rules();
    touch(rocks.find((rock) => isUncovered(rock) && countOf(rock.kind, tray) < 2));
    wait(0.3);
    return game.playfield.activity.readout.hint;
  });
  expect(hints.slice(3)).toEqual([
    expect.stringContaining('货舱放满就输'),
    '货舱只剩 2 格，放满就输！',
    '货舱只剩 1 格，放满就输！',
  ]);
});

test('what version 4 of the save stored is still there', () => {
  const { mission } = startMission(ORE, 'wechat', storing('save-v4.json'));
  expect(mission.board.top('easy')).toMatchObject([{ score: 1710, triples: 12, wonSeconds: 19 }]);
});

test.each([
  'start0 wait start1 wait end0 wait end1',
  'start0 wait start1 wait end1 wait end0',
  'start0 start1 end0 end1',
  'start0 end0 start1 end1',
])('two taps take two rocks: %s', (steps) => {
  const { game, mission, rules, wait } = startMission(ORE);
  mission.play();
  const rocks = rules().rocks.filter(isUncovered).slice(-2);
  for (const [, call, id] of steps.matchAll(/([a-z]+)(\d?)/g))
    if (call === 'wait') wait(0.025);
    else game.platform.touch[call]({ ...rocks[id], id: Number(id), edgeGapPt: 100 });
  wait(0.05);
  expect(rules().rocks.filter(({ isTaken }) => isTaken)).toEqual(rocks);
});

test('a paused round is in the top ten already, and holds one place there however it ends', () => {
  const { game, mission, resume, rules, solve, summary, reopen } = startMission(ORE);
  const scores = () =>
    inMission(ORE, reopen())
      .mission.board.top('easy')
      .map(({ score }) => score);
  mission.play();
  solve(digSolver, () => rules().triples === 2);
  game.playfield.pause();
  expect(scores()).toEqual([200]);
  resume();
  solve(digSolver);
  expect([summary().line, scores()]).toEqual(['新纪录！', [rules().score]]);
});

describe('after a pause and an undo', () => {
  function undoAndLose({ game, mission, resume, rules, solve, summary, wait }, triples) {
    mission.play();
    solve(digSolver, () => rules().triples === triples);
    game.playfield.pause();
    resume();
    game.playfield.activity.use('undo');
    wait(0.05);
    return summary();
  }
  const scoresOf = ({ reopen }) =>
    inMission(ORE, reopen())
      .mission.board.top('easy')
      .map(({ score }) => score);

  test.each([
    [4, '300', [300]],
    [1, '0', []],
  ])('of three number %i, the result says %s and the top ten agrees', (triples, figure, scores) => {
    const started = startMission(ORE);
    expect([undoAndLose(started, triples).figureAt(1), scoresOf(started)]).toEqual([figure, scores]);
  });

  test('the tenth place, which the paused score had pushed out, is back', () => {
    const started = startMission(ORE);
    for (let id = 1; id <= 10; id++)
      started.mission.board.keep('easy', { id, score: 350, triples: 3, wonSeconds: 0 }, true);
    expect([undoAndLose(started, 4).mission.prize, scoresOf(started)]).toEqual(['没进前十', Array(10).fill(350)]);
  });
});

test('the difficulty outlasts a restart, and is no score', () => {
  const first = startMission(ORE);
  first.mission.open('hard');
  first.mission.start();
  const second = inMission(ORE, first.reopen());
  expect([second.mission.difficulty, second.mission.progress]).toEqual(['hard', '']);
  second.mission.open('easy');
  second.mission.start();
  expect(inMission(ORE, second.reopen()).mission.difficulty).toBe('easy');
});

describe('a card', () => {
  /** A round on Hard that runs out of time after two threes. */
  function cardOf(seed) {
    const { game, mission, rules, solve, summary } = startMission(ORE, 'wechat', undefined, { seed });
    mission.play('hard');
    const kinds = rules().rocks.map(({ kind }) => kind);
    solve(digSolver, () => rules().triples === 2);
    summary();
    expectOwnPictures(ORE, game);
    return { query: game.sharer.card().query, kinds };
  }

  test("deals the same pile on the sharer's difficulty, again and again, and says who won", () => {
    const { query, kinds } = cardOf(0xffffffff);
    const { game, brief, rules, solve, summary, reopen } = takeCard(ORE, `${encodeURIComponent(query)}。`);
    expect(brief).toEqual(['missions.prompt', '采矿 · 困难', '200']);
    const results = [1, 2, 3].map((triples) => {
      expect(rules().rocks.map(({ kind }) => kind)).toEqual(kinds);
      expect(game.playfield.activity.readout.underClock).toBe('对手 200 分');
      solve(digSolver, () => rules().triples === triples);
      const { heading, line } = summary();
      game.playfield.activity.again();
      return `${heading} ${line}`;
    });
    expect(results).toEqual([
      '对手胜出 对手 200 分，你还差 100',
      '打成平手 你和对手都是 200 分',
      '挑战成功 对手 200 分，你高出 100',
    ]);
    expect(inMission(ORE, reopen()).mission.difficulty).toBe('easy');
  });

  test('is answered by a loser with a rematch on a new pile, and by a winner with a score to beat', () => {
    const { game, rules, solve, summary } = takeCard(ORE, cardOf(7).query);
    expect(game.playfield.activity.standing).toBe('挑战 · 采矿 · 困难 · 0 分');
    summary();
    const { activity } = rematchOn(ORE, game).game.playfield;
    expect([activity.standing, activity.rules.seed]).toEqual(['采矿 · 困难 · 0 分', 99]);

    game.playfield.activity.again();
    solve(digSolver, () => rules().triples === 3);
    summary();
    const { title, query } = game.sharer.card();
    expect([title, takeCard(ORE, query).game.playfield.activity.readout.underClock]).toEqual([
      '「采矿 · 困难」我赢了你，敢再来吗？',
      '对手 300 分',
    ]);
  });

  test('with the same score as the last is no repeat, and waits for a run that is under way', () => {
    const { game, host, press } = startGame();
    host.show({ query: fieldsOf(cardOf(1).query) });
    game.router.reset();
    press();
    host.show({ query: fieldsOf(cardOf(2).query) });
    expect([game.router.screen, game.missions.needsPlayer]).toEqual(['play', true]);
    game.router.reset('missions');
    game.missions.briefDare();
    game.missions.prompt.question.main.act();
    expect([game.playfield.activity.rules.seed, game.missions.needsPlayer]).toEqual([2, false]);
  });
});
