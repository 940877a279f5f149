import { checksumOf, writeCode } from '../../../assets/scripts/app/formats/code';
import { CHECKPOINT_KEY } from '../../../assets/scripts/app/runs/checkpoint-store';
import { recentRuns } from '../../../assets/scripts/app/save/boards';
import { COPY_KEY, SAVE_KEY } from '../../../assets/scripts/app/save/save-file';
import { fixture } from '../../support/fixtures';
import { CHRISTMAS_NOON_MS, startGame } from '../../support/games';
import { expectWarnings, refuse } from '../../support/rigs';

const OLDER_KEY = `${SAVE_KEY}.v5`;
const WEEK_MS = 7 * 86_400_000;

function open(storage) {
  return startGame('wechat', (host) => Object.assign(host.storage, storage), {
    date: { ms: CHRISTMAS_NOON_MS + WEEK_MS },
  });
}

function playAndLeave({ game, score }, kills = 1) {
  score(kills);
  game.router.reset();
}

const recentScores = ({ game }) => recentRuns(game.saveFile.data.runs).map(({ score }) => score);

describe('a build with the mode of the manual’s recipe played it, then Endless, then paused it again. This build', () => {
  const stored = JSON.parse(fixture('storage-added-mode.json'));
  const before = JSON.parse(stored[SAVE_KEY]);

  test('keeps the runs in their places, their record and their points', () => {
    const player = open({ ...stored, [CHECKPOINT_KEY]: '' });
    expect(player.game.notices.latest).toBeNull();
    playAndLeave(player);
    const { runs, records, lifetimePoints } = JSON.parse(player.host.storage[SAVE_KEY]);
    expect([runs.slice(0, -1), records.twin, lifetimePoints]).toEqual([
      before.runs,
      before.records.twin,
      before.lifetimePoints + 300,
    ]);
    expect(records.twin.normal.score).toBe(4200);
    expect(Object.keys(player.host.storage).filter((key) => key.includes('damaged'))).toEqual([]);
  });

  test('keeps them when the save is damaged and its copy is not', () => {
    const { runs, records } = JSON.parse(open({ ...stored, [SAVE_KEY]: '{"vers' }).host.storage[SAVE_KEY]);
    expect([runs, records]).toEqual([before.runs, before.records]);
  });

  test('leaves the paused run for the update, and asks for one', () => {
    const player = open(stored);
    expect(player.game.notices.latest.key).toBe('saveNewer');
    playAndLeave(player);
    expect(player.host.storage[CHECKPOINT_KEY]).toBe(stored[CHECKPOINT_KEY]);
  });
});

describe('whatever else a later build adds to the save', () => {
  const later = JSON.parse(fixture('save-v6.json'));
  delete later.checksum;
  Object.assign(later, { weapon: 'railgun', theme: 'sunset', difficulty: 'nightmare', pinned: [later.runs.pop()] });
  later.switches.music = false;
  later.figures.shots.XXL = 4;
  later.figures.runsReaching.push(1);
  later.records.endless.nightmare = { score: 50, bestHit: { kills: 1, points: 50 } };
  later.records.boss.easy.bestHit.weapon = 'railgun';
  later.runs.splice(4, 0, writeCode({ name: 'run', format: 9, mostChars: 200 }, [1, 2, 3]));
  later.entries.push(writeCode({ name: 'entry', format: 9, mostChars: 200 }, [1, 2, 3]));
  const text = JSON.stringify({ ...later, checksum: checksumOf(JSON.stringify(later)) });

  test('is no damage, and is written again as it was', () => {
    const { game, host } = open({ [SAVE_KEY]: text });
    expect([game.notices.latest, game.loadout.weapon.name, game.loadout.difficulty]).toEqual([null, 'laser', 'normal']);
    game.saveFile.update((save) => ({ ...save, switches: { ...save.switches, sound: false } }));
    expect(JSON.parse(host.storage[COPY_KEY])).toEqual({
      ...later,
      switches: { ...later.switches, sound: false },
      checksum: expect.any(String),
    });
  });

  test('outlasts 200 runs, but not the player’s own choice', () => {
    const player = open({ [SAVE_KEY]: text });
    player.game.loadout.setDifficulty('easy');
    for (let run = 0; run < 201; run++) playAndLeave(player);
    const { runs, difficulty, weapon, figures } = JSON.parse(player.host.storage[SAVE_KEY]);
    expect([runs.filter((code) => code === later.runs[4]).length, difficulty, weapon]).toEqual([1, 'easy', 'railgun']);
    expect([figures.runsReaching[0], figures.runsReaching[6]]).toEqual([later.figures.runsReaching[0] + 201, 1]);
  });
});

describe('in a staged release, the build of save 5 met save 6, chose Hard and no sound, and played three runs', () => {
  const stored = JSON.parse(fixture('storage-staged-release.json'));

  test('they head Recent and count once, and the settings hold', () => {
    const player = open(stored);
    expect([recentScores(player).slice(0, 4), player.game.notices.latest]).toEqual([[5100, 4500, 4500, 1200], null]);
    playAndLeave(player);
    const next = player.reopen();
    expect(recentScores(next).slice(0, 5)).toEqual([300, 5100, 4500, 4500, 1200]);
    expect(next.game.saveFile.data).toMatchObject({
      difficulty: 'hard',
      switches: { sound: false },
      lifetimePoints: 130_400 + 1200 + 4500 + 4500 + 5100 + 300,
    });
  });

  test('a setting that is chosen afterwards holds too', () => {
    const player = open(stored);
    player.game.loadout.setDifficulty('easy');
    expect([player.reopen().game.loadout.difficulty, player.host.storage[OLDER_KEY]]).toEqual(['easy', '']);
  });

  test('the older copy stays until the save holds its runs', () => {
    expectWarnings();
    const { game, host } = open(stored);
    host.api.setStorageSync = (key, text) => (key === SAVE_KEY ? refuse() : (host.storage[key] = text));
    game.loadout.setDifficulty('easy');
    expect([game.saveFile.isWritten, host.storage[OLDER_KEY]]).toEqual([false, stored[OLDER_KEY]]);
  });

  test('an older copy that is cut short still gives the runs before the cut', () => {
    const text = stored[OLDER_KEY];
    const player = open({ ...stored, [OLDER_KEY]: text.slice(0, text.indexOf('"entries"')) });
    expect(recentScores(player).slice(0, 4)).toEqual([5100, 4500, 4500, 1200]);
  });
});

test('a copy that was left from before save 5 changes no setting', () => {
  const text = fixture('save-v5.json');
  const player = open({ [SAVE_KEY]: text, [OLDER_KEY]: text, [`${SAVE_KEY}.v1`]: fixture('save-v1.json') });
  playAndLeave(player);
  expect([player.game.loadout.difficulty, player.reopen().game.loadout.difficulty]).toEqual(['easy', 'easy']);
});
