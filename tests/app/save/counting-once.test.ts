import fc from 'fast-check';
import { CHECKPOINT_KEY } from '../../../assets/scripts/app/runs/checkpoint-store';
import { REPLAYS_KEY } from '../../../assets/scripts/app/save/replay-store';
import { COPY_KEY } from '../../../assets/scripts/app/save/save-file';
import { Random } from '../../../assets/scripts/core/random';
import { CHRISTMAS_NOON_MS, startGame } from '../../support/games';
import { expectWarnings, refuse } from '../../support/rigs';

const DAY_MS = 86_400_000;

beforeEach(expectWarnings);

/** One browser's storage, and a way to open tabs on it. `calls` can stand in for a tab's reads and writes. */
function openBrowser() {
  const storage: Record<string, string> = {};
  const date = { ms: CHRISTMAS_NOON_MS };
  const sound = { getItem: (key) => storage[key] ?? null, setItem: (key, text) => void (storage[key] = text) };
  const openTab = (calls = {}) => {
    const localStorage = { ...sound, ...calls };
    return { ...startGame('web', ({ api }) => (api.localStorage = localStorage), { date }), localStorage };
  };
  const totals = () => {
    const { lifetimePoints, figures } = openTab().game.saveFile.data;
    return { points: lifetimePoints, runs: figures.runsReaching[0] };
  };
  return { storage, date, sound, openTab, totals };
}

/** 300 points for each kill. */
function playAndLeave({ game, score }, kills = 1) {
  score(kills);
  game.router.reset();
}

const failingOnce = (failingKey, call) => {
  let hasFailed = false;
  return (key, text) => (key === failingKey && !hasFailed ? ((hasFailed = true), refuse()) : call(key, text));
};

test('through failing reads and writes, torn writes, kills, two tabs and a jumping clock, each run counts once or the player is told', () => {
  const seen = { told: 0, offered: 0, torn: 0, counted: 0 };
  const act = fc.constantFrom('play', 'play', 'play', 'pause', 'leave', 'leave', 'lose', 'kill', 'kill', 'jump');
  const steps = fc.array(fc.record({ place: fc.nat(1), act, isFaulty: fc.boolean() }), {
    minLength: 20,
    maxLength: 24,
  });
  const property = fc.property(fc.nat(), steps, (seed, script) => {
    const { storage, date, sound, openTab } = openBrowser();
    const random = new Random(seed);
    /** By id: the most that a run scored, and the most that the player was led to believe is stored. */
    const runs = new Map<number, { reached: number; promised: number }>();
    let faultShare = 0;
    const isFault = () => random.between(0, 1) < faultShare;
    const launch = () => {
      const life = { isKilled: false };
      const setItem = (key, text) => {
        if (life.isKilled || isFault()) refuse();
        if (!isFault()) return sound.setItem(key, text);
        // A torn write ends in a kill, in an error, or in silence.
        seen.torn++;
        storage[key] = text.slice(0, random.whole(0, text.length));
        const end = random.whole(0, 2);
        life.isKilled = end === 0;
        if (end < 2) refuse();
      };
      const tab = openTab({ getItem: (key) => (isFault() ? refuse() : sound.getItem(key)), setItem });
      if (tab.game.playfield.isCutOff) seen.offered++;
      return { ...tab, life };
    };
    const tabs = [launch(), launch()];

    for (const { place, act, isFaulty } of script) {
      const { game, host, life, playWell, lose } = tabs[place];
      faultShare = isFaulty ? 0.25 : 0;
      if (act === 'jump') date.ms += random.whole(-2, 2) * DAY_MS;
      if (act === 'play' || act === 'lose') {
        if (game.router.screen === 'pause') game.playfield.resume();
        if (game.router.screen === 'result') game.router.reset();
        const isNew = game.router.screen === 'title';
        playWell(2);
        const { start, run } = game.lineup.run.taped;
        expect(runs.has(start.id)).toBe(!isNew);
        const { reached = 0, promised = 0 } = runs.get(start.id) ?? {};
        runs.set(start.id, { reached: Math.max(reached, run.score), promised });
      }
      const run = game.lineup.run;
      const isEntered =
        act === 'pause' ? game.router.screen === 'play' : /leave|lose/.test(act) && run?.summary === null;
      game.notices.latest = null;
      if (act === 'pause') game.playfield.pause();
      if (act === 'leave') game.router.reset();
      if (act === 'lose') lose();
      if (isEntered && run.taped.isWorthKeeping && !life.isKilled) {
        const known = runs.get(run.taped.start.id);
        if (game.notices.latest?.key === 'saveFailed') seen.told++;
        else known.promised = Math.max(known.promised, run.taped.run.score);
      }
      if (act === 'kill' || life.isKilled) tabs[place] = launch();
      else if (act === 'jump') host.hide();
    }

    // Storage works again, so what the living tabs still hold must reach it.
    faultShare = 0;
    for (const { game } of tabs.filter(({ life }) => !life.isKilled)) {
      game.router.reset();
      for (const { id, score } of game.saveFile.data.runs)
        runs.get(id).promised = Math.max(runs.get(id).promised, score);
    }
    const save = openTab().game.saveFile.data;
    for (const [id, { reached, promised }] of runs) {
      const score = save.runs.find((run) => run.id === id)?.score ?? 0;
      expect([score >= promised, score <= reached]).toEqual([true, true]);
    }
    const sum = (countOf) => save.runs.reduce((total, run) => total + countOf(run), 0);
    expect([save.lifetimePoints, save.figures.runsReaching[0]]).toEqual([sum(({ score }) => score), sum(() => 1)]);
    seen.counted += save.runs.length;
  });
  fc.assert(property, { numRuns: 90, endOnFailure: true });
  expect(Object.entries(seen).filter(([, times]) => times <= 20)).toEqual([]);
});

test.each([8, 65])('a run that is killed after %i s is offered, though the first read of it fails', (seconds) => {
  const { openTab, sound } = openBrowser();
  openTab().playWell(seconds, 'limit');
  const { game, wait } = openTab({ getItem: failingOnce(CHECKPOINT_KEY, sound.getItem) });
  wait(0.3);
  expect([game.router.screen, game.playfield.live.run.seconds > seconds / 2]).toEqual(['pause', true]);
});

test('a cut-off run that cannot be read at launch outlives the next run, and is offered after it', () => {
  const { openTab, sound } = openBrowser();
  openTab().playWell(8);
  const tab = openTab({ getItem: (key) => (key === CHECKPOINT_KEY ? refuse() : sound.getItem(key)) });
  playAndLeave(tab);
  tab.localStorage.getItem = sound.getItem;
  tab.wait(0.3);
  expect([tab.game.playfield.isCutOff, tab.game.playfield.live.run.seconds > 4]).toEqual([true, true]);
});

test('of two runs that were cut off, the later is offered and the earlier is kept', () => {
  const { openTab, totals } = openBrowser();
  for (const tab of [openTab(), openTab()]) tab.playWell(8);
  openTab().game.router.reset();
  expect([totals().runs, openTab().game.router.screen]).toEqual([2, 'title']);
});

test('a run that waits in one tab counts whole after many in another', () => {
  const { openTab, totals } = openBrowser();
  const [first, second] = [openTab(), openTab()];
  first.score(1);
  first.game.playfield.pause();
  for (let run = 0; run < 40; run++) playAndLeave(second, 2);
  first.resume();
  playAndLeave(first, 5);
  expect(totals()).toEqual({ points: 300 * (6 + 80), runs: 41 });
});

test('two tabs that begin at once, after a run with the date ahead, count as two', () => {
  const { openTab, date, totals } = openBrowser();
  date.ms += DAY_MS;
  playAndLeave(openTab());
  date.ms -= DAY_MS;
  const tabs = [openTab(), openTab()];
  for (const { game } of tabs) game.runStarter.startOwn();
  for (const tab of tabs) playAndLeave(tab);
  expect(totals().runs).toBe(3);
});

test('a hidden run counts once though the copy of the save is cut short', () => {
  const { openTab, storage, totals } = openBrowser();
  const first = openTab();
  first.playWell(8);
  first.host.hide();
  storage[COPY_KEY] = storage[COPY_KEY].slice(0, -30);
  openTab().game.router.reset();
  expect(totals()).toEqual({ points: first.game.playfield.live.run.score, runs: 1 });
});

test('the first save of all counts its run once, wherever its first write is cut', () => {
  for (const keptChars of [200, 800]) {
    const { openTab, sound, totals } = openBrowser();
    const setItem = (key, text) => sound.setItem(key, key.includes('.save') ? text.slice(0, keptChars) : text);
    const first = openTab({ setItem });
    first.playWell(8);
    first.host.hide();
    openTab().game.router.reset();
    expect(totals()).toEqual({ points: first.game.playfield.live.run.score, runs: 1 });
  }
});

test('a replay whose write fails once is written on the next screen', () => {
  const { openTab, sound, storage } = openBrowser();
  playAndLeave(openTab({ setItem: failingOnce(REPLAYS_KEY, sound.setItem) }));
  expect(storage[REPLAYS_KEY]).toMatch(/^1\w+$/);
});

describe('when the save cannot be written', () => {
  function playThree() {
    const browser = openBrowser();
    const tab = browser.openTab();
    for (const seconds of [5, 6, 7]) {
      tab.playWell(seconds);
      tab.game.router.reset();
    }
    return { ...browser, tab, replays: browser.storage[REPLAYS_KEY].split('\n') };
  }

  test('for want of room, old replays make room for the record', () => {
    const { storage, sound, tab, totals, replays } = playThree();
    const charsIn = (texts) => Object.values(texts).join('').length;
    const mostChars = charsIn(storage);
    tab.localStorage.setItem = (key, text) =>
      charsIn({ ...storage, [key]: text }) > mostChars ? refuse() : sound.setItem(key, text);
    playAndLeave(tab, 30);
    expect(tab.game.saveFile.isWritten).toBe(true);
    expect([totals().runs, storage[REPLAYS_KEY].includes(replays[0])]).toEqual([4, false]);
  });

  test('for another reason, no replay is given up, and the player is told each time', () => {
    const { storage, sound, tab, replays } = playThree();
    tab.localStorage.setItem = (key, text) => (key.includes('.save') ? refuse() : sound.setItem(key, text));
    tab.game.loadout.setDifficulty('easy');
    tab.game.notices.latest = null;
    playAndLeave(tab, 3);
    expect([tab.game.notices.latest.key, storage[REPLAYS_KEY].split('\n').slice(0, 3)]).toEqual([
      'saveFailed',
      replays,
    ]);
  });
});
