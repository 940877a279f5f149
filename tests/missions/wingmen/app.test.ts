import { reflown } from '../../../assets/scripts/app/missions/wingmen/sortie';
import { STEP_ALLOWANCE } from '../../../assets/scripts/app/missions/wingmen/squadron';
import { WINGMEN } from '../../../assets/scripts/app/missions/wingmen/wingmen';
import { SAVE_KEY } from '../../../assets/scripts/app/save/save-file';
import { hasFeat } from '../../../assets/scripts/core/wingmen/career';
import { PILOTS } from '../../../assets/scripts/core/wingmen/wingmen-tuning';
import { fixture } from '../../support/fixtures';
import { startGame } from '../../support/games';
import { expectWarnings, refuse } from '../../support/rigs';
import { veteranSave } from '../../support/veteran';

const [ROOKIE, REGULAR, ACE] = PILOTS;
/** A rookie on Hard falls before the boss. */
const FALLING_SEED = 3;
const HOUR_MS = 3_600_000;
const fullTank = (host) => Object.assign(host.storage, veteranSave({ lifetimePoints: 1e6 }));

function manned(started) {
  const { game, wait } = started;
  const wingmen = game.missions.of(WINGMEN);
  const { switcher, desk, squadron } = wingmen;
  const send = (orders = {}) => {
    switcher.showList();
    switcher.pressDispatch();
    desk.choose({ pilot: REGULAR, difficulty: 'normal', follow: 'silent', isDrill: false, ...orders });
    wingmen.confirm();
  };
  const answer = (faces, bay = 0) => {
    switcher.switchTo(bay);
    switcher.answer(faces);
  };
  const until = (isDone) => {
    for (let frames = 0; !isDone(); frames++) {
      if (frames > 8000) throw new Error(`200 s did not bring ${isDone}.`);
      wait(0.025);
    }
  };
  const battle = (bay = 0) => squadron.wings[bay]?.battle;
  const log = () => wingmen.logbook.log;
  const notices = () => wingmen.notices.shown.map(({ text, tone }) => `${tone} ${text}`);
  const comeBack = (afterMs) => {
    started.date.ms += afterMs;
    return manned(started.reopen());
  };
  return { ...started, wingmen, switcher, send, answer, until, battle, log, notices, comeBack };
}

const start = (seed = 1, target = 'wechat', prepare = fullTank) => manned(startGame(target, prepare, { seed }));

describe('a battle ends the same', () => {
  /** Faces the first boss, and comes home from any other. `letTimePass` gives the game to go on with. */
  function flyWith(seed, follow, letTimePass) {
    let now = start(seed);
    now.send({ follow });
    for (let leg = 0; now.log().history.length === 0; leg++) {
      now = letTimePass(now);
      now.until(() => now.log().history.length > 0 || now.battle()?.isAsking);
      if (now.battle()?.isAsking) now.answer(leg === 0);
      if (follow !== 'live') now.switcher.pressClose();
    }
    return [now.log().history[0].report, now.log().career];
  }

  test.each([1, 2, 3, 4])(
    'watched, in the background, hidden, closed or closed again and again, on seed %i',
    (seed) => {
      const watched = flyWith(seed, 'live', (now) => now);
      const ways = [
        (now) => now,
        (now) => [now.wait(5), (now.date.ms += HOUR_MS), now].at(-1),
        (now) => now.comeBack(HOUR_MS),
        (now) => [7, 11, 3].reduce((last, seconds) => [last.wait(seconds), last.comeBack(4000)].at(-1), now),
      ];
      for (const way of ways) expect(flyWith(seed, 'silent', way)).toEqual(watched);
      expect(watched[0].steps).toBeGreaterThan(120 * 57);
    },
  );
});

describe('time', () => {
  test('a battle goes on while the game is closed, by just the time that passed', () => {
    const first = start();
    first.send();
    first.wait(10);
    const later = first.comeBack(20_000);
    later.wait(1);
    expect(later.battle().run.seconds).toBeCloseTo(31, 1);
  });

  test('waiting for an answer is not made up afterwards', () => {
    const first = start();
    first.send();
    const { until, battle, wait, answer, comeBack } = first.comeBack(HOUR_MS);
    until(() => battle()?.isAsking);
    wait(30);
    answer(true);
    wait(1);
    const later = comeBack(0);
    later.wait(1);
    expect([battle(), later.battle()].map(({ run }) => Math.round(run.seconds))).toEqual([58, 59]);
  });

  test('a clock that is set back, with the game open or closed, holds no battle up', () => {
    const first = start();
    first.send();
    first.wait(10);
    first.date.ms -= 24 * HOUR_MS;
    first.wait(10);
    const second = first.comeBack(-HOUR_MS);
    second.wait(1);
    const third = second.comeBack(20_000);
    third.wait(1);
    expect([first, second, third].map(({ battle }) => Math.round(battle().run.seconds))).toEqual([20, 11, 32]);
  });

  test('a pilot who was asking still is, after the clock is set back', () => {
    const first = start();
    first.send();
    first.until(() => first.battle().isAsking);
    const { wait, battle } = first.comeBack(-HOUR_MS);
    wait(1);
    expect(battle().isAsking).toBe(true);
  });

  test('a clock that is set years forward gives no fuel, and no battle gets past its question', () => {
    const first = start();
    first.send();
    const { wingmen, wait, battle } = first.comeBack(1e12);
    wait(5);
    expect([wingmen.fuel, battle().isAsking, battle().run.seconds]).toEqual([85, true, 57]);
  });

  test('during play, three battles catch up within the allowance of each frame, and nothing is written', () => {
    const first = start(FALLING_SEED);
    for (const pilot of [ROOKIE, REGULAR, ACE]) first.send({ pilot, difficulty: 'hard' });
    const { game, host, press, wait, battle, log, notices } = first.comeBack(HOUR_MS);
    press();
    game.platform.touch.forget();
    game.live.run.tuning = { ...game.live.run.tuning, missesPerRun: 99 };
    const [steps, saved] = [
      () => [0, 1, 2].reduce((sum, bay) => sum + (battle(bay)?.run.step ?? 0), 0),
      host.storage[SAVE_KEY],
    ];
    const perFrame = [];
    while (perFrame.length === 0 || [0, 1, 2].some((bay) => battle(bay).isFlying)) {
      const before = steps();
      wait(0.025);
      perFrame.push(steps() - before);
    }
    expect([Math.max(...perFrame), game.live.run.step]).toEqual([STEP_ALLOWANCE.inPlay, 3 * perFrame.length]);
    expect([game.screen, host.storage[SAVE_KEY], battle(0).ending]).toEqual(['play', saved, 'fallen']);
    expect(notices()).toContain('gold 3 号王牌：等你决定');
    game.pause();
    wait(0.05);
    expect(log().history).toHaveLength(1);
  });
});

describe('dispatch', () => {
  test('it costs fuel, three are the most, and a lack of fuel is told in yellow', () => {
    const { wingmen, send, log, notices, switcher } = start(1, 'wechat', () => undefined);
    send({ pilot: ACE });
    expect([wingmen.fuel, log().bays, notices()]).toEqual([20, [null, null, null], ['gold 燃料不足']]);
    for (let sent = 0; sent < 4; sent++) send({ pilot: ROOKIE });
    expect([wingmen.fuel, switcher.hasRoom, hasFeat(log().career, 'fullWing')]).toEqual([5, false, true]);
  });

  test("the player's own points earn fuel, and a wingman's earn none", () => {
    const { game, wingmen, send, answer, until, battle, score, lose } = start(1, 'wechat', () => undefined);
    score(14);
    lose();
    send();
    until(() => battle()?.isAsking);
    answer(false);
    expect([game.save.lifetimePoints, wingmen.fuel]).toEqual([4200, 7]);
  });

  test('the pilot and the sector follow the suggestion until the player chooses', () => {
    const { desk } = start().wingmen;
    desk.open();
    desk.choose({ difficulty: 'hard' });
    expect(desk.orders).toMatchObject({ pilot: ACE, isDrill: false });
    desk.choose({ pilot: ROOKIE });
    expect(desk.orders).toMatchObject({ pilot: ROOKIE, isDrill: true });
  });

  test.each([
    ['silent', 'wingmen.list', ['gold 1 号老手：等你决定']],
    ['observe', 'wingmen.list', []],
    ['live', 'wingmen.battle', []],
  ])('%s leads to %s, and its question gives the notices %j', (follow, screen, told) => {
    const { game, wingmen, send, until, battle, notices } = start();
    send({ follow });
    until(() => battle().isAsking);
    expect([game.screen, notices(), wingmen.needsPlayer]).toEqual([screen, told, true]);
  });

  test('a live battle sends notices while a menu covers it', () => {
    const { send, switcher, until, battle, notices } = start();
    send({ follow: 'live' });
    switcher.pressList();
    until(() => battle().isAsking);
    expect(notices()).toEqual(['gold 1 号老手：等你决定']);
  });

  test('an end is told in green or red', () => {
    const endings = [1, 2, 3, 4].map((seed) => {
      const { send, until, battle, answer, switcher, log, notices } = start(seed);
      send();
      until(() => battle()?.isAsking);
      answer(true);
      switcher.pressClose();
      until(() => log().history.length > 0);
      return notices().at(-1);
    });
    expect(new Set(endings)).toEqual(new Set(['chipSpark 1 号老手：得胜', 'danger 1 号老手：败给首领']));
  });
});

describe('the haul', () => {
  function comeHome(isDrill, now = start()) {
    now.send({ isDrill, pilot: ROOKIE, difficulty: 'easy' });
    now.date.ms += HOUR_MS;
    now.until(() => now.battle()?.isAsking);
    now.answer(false);
    now.until(() => now.game.screen === 'result');
    now.wait(0.7);
    return { ...now, summary: () => now.game.arena.feature.summary };
  }

  test('in a blue sector it counts at once, and only once', () => {
    const { log, comeBack, summary } = comeHome(false);
    const later = comeBack(HOUR_MS);
    later.wait(2);
    expect(summary().laurels.prize).toBe(`经验 +${log().career.experience}`);
    expect(later.log()).toMatchObject({
      career: log().career,
      bays: [null, null, null],
      history: [{ stage: 'filed' }],
    });
  });

  test('in a purple sector it waits, through a restart, until it is accepted', () => {
    const { game, log, switcher, wait, wingmen } = comeHome(true).comeBack(HOUR_MS);
    expect([log().career.experience, log().history, wingmen.needsPlayer]).toEqual([0, [], true]);
    switcher.switchTo(0);
    wait(0.7);
    const { next } = game.arena.feature.summary;
    for (let presses = 0; presses < 2; presses++) next.act();
    expect([log().career.sorties, log().history.length, wingmen.needsPlayer]).toEqual([1, 1, false]);
  });

  test('a drill that is discarded leaves no trace but its fuel', () => {
    const { game, log, summary, wingmen } = comeHome(true);
    game.act(summary().laurels.actions[1]);
    expect(log()).toMatchObject({ career: { sorties: 0, experience: 0 }, bays: [null, null, null], history: [] });
    expect([game.screen, wingmen.fuel]).toEqual(['wingmen.list', 95]);
  });

  test('two tabs that both fly a sortie count it once, and writes that fail lose nothing', () => {
    const first = start(FALLING_SEED, 'web');
    first.send({ pilot: ROOKIE, difficulty: 'hard' });
    const second = manned(
      startGame('web', (host) => (host.api.localStorage = first.host.api.localStorage), { date: first.date }),
    );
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
      now.switcher.showList();
      now.switcher.pressClose();
      now.game.saveFile.update((save) => ({ ...save, lifetimePoints: 2e6 + 1e4 * sortie }));
      now = comeHome(false, now);
    }
    const { game, log, summary, wait } = now;
    expect([log().career.sorties, log().history.length, game.save.entries.length]).toEqual([22, 20, 22]);
    game.act(summary().laurels.actions[0]);
    while (!game.live.hasEnded) wait(1);
    expect([game.screen, game.live.run.score]).toEqual(['replay', log().history[0].report.score]);
  });
});

describe('switching', () => {
  const hit = (host, key, more = {}) => {
    const event = Object.assign(new Event('keydown', { cancelable: true }), { key, ...more });
    host.api.dispatchEvent(event);
    return event.defaultPrevented;
  };

  test("keys open the list, switch and close, while the player's own run waits paused and whole", () => {
    const { game, host, send, switcher, playWell, wait, battle } = start(1, 'web');
    for (const pilot of [ROOKIE, REGULAR]) send({ pilot });
    switcher.pressClose();
    playWell(5);
    const { run } = game.live;
    const { step } = run;
    const after = (key) => [hit(host, key), wait(0.1), game.screen].filter((value) => value !== undefined).join();
    expect(['3', 'Escape', 'x', 'Tab', '2'].map(after)).toEqual([
      'false,play',
      'false,play',
      'false,play',
      'true,wingmen.list',
      'true,wingmen.battle',
    ]);
    expect([game.live.run === battle(1).run, run.step - step]).toEqual([true, 36]);
    expect(
      ['q', 'Q', 'H', 'Escape', 'Escape', '1', 'Escape']
        .map(after)
        .join(' ')
        .replaceAll('true,', '')
        .replaceAll('wingmen.', ''),
    ).toBe('list battle history list battle battle pause');
    expect([hit(host, 'h', { ctrlKey: true }), game.live.run === run, run.step - step]).toEqual([false, true, 36]);
  });

  test.each([true, false])(
    'a debrief over a paused run (of a drill: %s) has no button that ends the run',
    (isDrill) => {
      const { game, send, switcher, playWell, until, log, wait, date } = start(FALLING_SEED);
      send({ pilot: ROOKIE, difficulty: 'hard', isDrill });
      switcher.pressClose();
      playWell(5);
      game.pause();
      date.ms += HOUR_MS;
      until(() => log().bays[0].report);
      switcher.pressList();
      switcher.pressBay(0);
      wait(0.7);
      game.act(game.arena.feature.summary.exit);
      switcher.pressClose();
      expect([game.screen, Math.round(game.live.run.seconds), log().bays[0]?.stage]).toEqual([
        'pause',
        5,
        isDrill ? 'held' : undefined,
      ]);
    },
  );

  test('an answer that another tab has overtaken gives no debrief', () => {
    const first = start(1, 'web');
    first.send();
    const second = manned(
      startGame('web', (host) => (host.api.localStorage = first.host.api.localStorage), { date: first.date }),
    );
    for (const tab of [first, second]) tab.until(() => tab.battle()?.isAsking);
    first.answer(true);
    second.answer(false);
    second.wait(1);
    expect([second.game.screen, second.battle().faced, second.log().history]).toEqual(['wingmen.list', 1, []]);
  });

  test("a debrief over the player's own result leads back to it", () => {
    const { game, send, switcher, score, lose, wait, until, log } = start(FALLING_SEED);
    send({ pilot: ROOKIE, difficulty: 'hard' });
    switcher.pressClose();
    score(2);
    lose();
    until(() => log().history.length > 0);
    switcher.pressList();
    switcher.pressBay(0);
    wait(0.7);
    expect(game.card().query).toBe(`mode=wingmen&n=${log().history[0].report.score}`);
    game.act(game.arena.feature.summary.next);
    switcher.pressClose();
    expect([game.screen, game.arena.feature.summary.run.score]).toEqual(['result', 600]);
  });
});

test('what version 4 of the save stored is still there, and the pilots still fly it the same way', () => {
  const { log, wait, battle } = start(1, 'wechat', (host) => (host.storage[SAVE_KEY] = fixture('save-v4.json')));
  wait(1);
  // A change to the bots fails here: it would take the replays from players' histories.
  expect(log().history.map((sortie) => [sortie.pilot.name, reflown(sortie) !== null])).toEqual([
    ['ace', true],
    ['regular', true],
    ['rookie', true],
  ]);
  expect([log().bays.map((bay) => bay?.stage), battle(0).faced]).toEqual([['out', undefined, undefined], 0]);
});
