import { challengeQuery } from '../../assets/scripts/app/formats/challenge-link';
import { dailySetup, dayInChina } from '../../assets/scripts/app/rules/daily';
import { launchInNode } from '../hosts/node-phone';
import { gameIn } from '../hosts/sight';
import { fieldsOf } from '../support/games';
import { refuse } from '../support/rigs';
import { unlockedSave } from '../support/unlocked-player';

const SKY = dailySetup(20_812);
const ALMOST_SCATTER = unlockedSave({ lifetimePoints: 9990 });

function launchByChallenge(setup, launch = {}) {
  const query = challengeQuery({ setup, callsign: 1234, score: 900, bestHit: { kills: 1, points: 900 } }, [900]);
  return launchInNode({ ...launch, prepare: ({ host }) => (host.launch = { query: fieldsOf(query) }) });
}

test('a result that is not stored says so in place of its record, until it is', async () => {
  const { player, host } = launchInNode();
  const { setStorageSync } = host.api;
  host.api.setStorageSync = refuse;
  await player.press('DifficultyButton');
  await player.playShortRun();
  expect(await player.read('RecordLine')).toBe('这一局还没存下，请先别退出');
  host.api.setStorageSync = setStorageSync;
  host.hide();
  host.show();
  await player.wait(0.1);
  expect(await player.read('RecordLine')).toBe('再来一局，超过它！');
});

test('a weapon that is unlocked in a run that is restarted is announced', async () => {
  const { player } = launchInNode({ storage: { ...ALMOST_SCATTER } });
  await player.tapMiddle();
  await player.shootLowest();
  await player.press('PauseButton', 'RestartButton');
  expect(await player.read('Notice/Text')).toBe('解锁散射！去「装备」换上');
});

test("a challenge's result says when a new weapon will be used, and its row names the mode and difficulty", async () => {
  const { player } = launchByChallenge(
    { ...SKY, mode: 'boss', difficulty: 'hard' },
    { storage: { ...ALMOST_SCATTER } },
  );
  await player.playShortRun();
  expect(await player.read('Facts')).toMatch(/击破 0 个首领$/);
  await player.press('UnlockButton');
  expect(await player.read('UnlockButton/Text')).toBe('已装备散射，自己开局时使用');
  await player.press('HomeButton', 'RecordsButton', 'RecentTab');
  expect(await player.read('Setup')).toBe('挑战 · 首领战 · 困难');
});

test('a card from the daily sky is briefed by its date, and the daily board lists dates', async () => {
  const { handset } = launchInNode();
  const today = dayInChina(Math.floor(gameIn(handset.scope.cc).platform.nowMs() / 60_000));
  const { player } = launchByChallenge(dailySetup(today));
  const [, date] = (await player.read('Facts')).match(/^(\d+月\d+日)星空/);
  await player.playShortRun();
  await player.press('HomeButton', 'RecordsButton');
  expect(await player.read('Age')).toBe(date);
});

test('a boss that gets through says what it has cost', async () => {
  const { player, handset } = launchInNode({ storage: unlockedSave() });
  await player.press('MissionsButton', 'Mode2/Button');
  const { run } = gameIn(handset.scope.cc).playfield.live;
  // No meteor lands, so the boss is all that gets through.
  await player.waitUntil(() => ((run.meteors.length = 0), run.misses > 0), 1);
  expect([run.misses, await player.read('Words/Detail')]).toEqual([2, '算作 2 次漏过']);
});

test('a launch by a link shows the healthy-gaming notice for some seconds', async () => {
  const { player } = launchByChallenge(SKY);
  const isShown = async () => (await player.texts()).includes('健康游戏忠告');
  await player.wait(1);
  await player.tapMiddle();
  await player.wait(2);
  expect(await isShown()).toBe(true);
  await player.wait(2);
  expect(await isShown()).toBe(false);
});

test.each([3, 8])('with %i misses allowed, the HUD has that many lamps, in the same room', async (missesPerRun) => {
  const { handset, player } = launchInNode();
  const lamps = async () => (await player.look()).shown.filter(({ path }) => /\/Lamps\/Lamp\d$/.test(path));
  await player.tapMiddle();
  const usual = await lamps();
  const { runStarter, playfield } = gameIn(handset.scope.cc);
  runStarter.startOwn();
  playfield.live.run.tuning = { ...playfield.live.run.tuning, missesPerRun };
  await player.waitUntil(({ run }) => run.misses === missesPerRun - 1, 0.05);
  const boxes = (await lamps()).map(({ box }) => box);
  expect(new Set(boxes.map(({ left }) => left)).size).toBe(missesPerRun);
  expect(boxes[0].left).toBeGreaterThan(usual[0].box.left - 1e-6);
  expect(boxes.at(-1)).toEqual(usual.at(-1).box);
  expect((await player.look()).shown.filter(({ path }) => path.endsWith('/Lit'))).toHaveLength(missesPerRun - 1);
});
