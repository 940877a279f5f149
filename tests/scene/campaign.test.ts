import { drawnIn } from '../hosts/batched';
import { launchInNode } from '../hosts/node-phone';
import { capsuleOf, SCREENS } from '../hosts/screens';
import { gameIn } from '../hosts/sight';
import { MOST_LEVEL_DRAW_CALLS } from '../support/budgets';
import { storageAfterLevels } from '../support/campaign';
import { openBrief, tourCampaign } from '../support/campaign-tour';
import { layoutFaults } from '../support/layout-faults';
import { bestPlan, playPlan } from '../support/level-by-touch';
import { campaignLevels } from '../support/levels';
import { picturesOfResult } from '../support/results';
import { unlockedSave } from '../support/unlocked-player';

const LEVELS = campaignLevels();
const clearOf = (screen) => ({
  left: 0,
  right: screen.width,
  top: capsuleOf(screen).bottom,
  bottom: screen.height - screen.bottom,
});
test.each([
  ['wechat', SCREENS.small],
  ['douyin', SCREENS.phone],
])('on %s the campaign is played by touch, and every screen is whole and in Chinese', async (name, screen) => {
  const { handset, player } = launchInNode({ name, screen, storage: storageAfterLevels(5) });
  await tourCampaign(player, async () => {
    expect(await layoutFaults(player, clearOf(screen))).toEqual([]);
    expect((await player.texts()).join(' ').replace(/\b(S|M|L|XL)\b/g, '')).not.toMatch(/[a-z]/i);
  });
  const { progress } = gameIn(handset.scope.cc).campaign;
  expect([progress.isWon(6), progress.of(1).stars[1], handset.complaints]).toEqual([true, true, []]);
  expect(await player.read('CampaignButton/Stars')).toBe(String(progress.totalStars));
});

test.each([
  ['space', 15, 1],
  ['apocalypse', 30, 15],
  ['apocalypse', 45, 1],
  ['space', 60, 2],
])('in the %s theme, the boss of level %i is drawn, beaten and shared', async (theme, number, parts) => {
  const storage = storageAfterLevels(number - 1, 1, unlockedSave({ theme, difficulty: 'normal' }));
  const screen = number === 15 ? SCREENS.small : SCREENS.phone;
  const phone = launchInNode({ storage, screen });
  const { handset, host, player, drawn } = phone;
  await openBrief(player, number);
  const seen = { calls: 0, parts: undefined };
  await playPlan(phone, bestPlan(LEVELS[number - 1], host.name), () => {
    seen.calls = Math.max(seen.calls, drawn.calls);
    seen.parts ??= handset.look().shown.filter(({ path }) => /UnderMeteors\/Boss\/\w+\/Body$/.test(path)).length;
  });
  expect([seen.parts, seen.calls <= MOST_LEVEL_DRAW_CALLS]).toEqual([parts, true]);
  expect(await player.read('Head/Heading')).toBe('击破首领');
  expect(await picturesOfResult(player)).toContainEqual(
    expect.stringMatching(`^${theme}-${LEVELS[number - 1].boss.kindId}`),
  );
  expect(await layoutFaults(player, clearOf(screen))).toEqual([]);
  await player.press('ShareButton');
  expect(host.shares.at(-1).title).toContain(`第 ${number} 关`);
  host.show();
  await player.press('AgainButton');
  if (number < 60) {
    await player.waitUntil((sight) => sight.screen === 'backup');
    await player.wait(0.6);
    expect(await layoutFaults(player, clearOf(screen))).toEqual([]);
    await player.press('SecondButton');
  }
  await player.waitUntil((sight) => sight.screen === (number === 60 ? 'ending' : 'starMap'));
  await player.wait(2.5);
  expect([await layoutFaults(player, clearOf(screen)), handset.complaints]).toEqual([[], []]);
});

test('the ending fits the smallest phone, shows every sector, and shares its card', async () => {
  const { handset, host, player } = launchInNode({ screen: SCREENS.small, storage: storageAfterLevels(60, 2) });
  await player.press('CampaignButton', 'GateButton');
  await player.wait(2.5);
  expect(await player.texts()).toEqual(expect.arrayContaining(['余烬带', '双星门', '30/45', '120/180']));
  expect(await layoutFaults(player, clearOf(SCREENS.small))).toEqual([]);
  await player.press('ShareButton');
  expect([host.shares.at(-1).title, handset.complaints]).toEqual([expect.stringContaining('120 颗星'), []]);
});

test("the aim preview shows each blast's reach, and marks a pod that it would take", async () => {
  const { handset, host, player } = launchInNode({ storage: storageAfterLevels(54) });
  const marks = () => drawnIn(handset, 'Marks', /^mark-/).length;
  await openBrief(player, 55);
  await player.press('Invitation');
  host.touch('start', ...(await player.onScreen({ x: 330, y: 500 })));
  await player.wait(0.5);
  expect(marks()).toBe(1);
  host.touch('cancel', 0, 0);

  await player.press('PauseButton', 'HomeButton');
  await openBrief(player, 6);
  await player.press('Invitation');
  host.touch('start', ...(await player.onScreen(LEVELS[5].solution[0])));
  await player.wait(2.5);
  expect([drawnIn(handset, 'Blasts', /^ring$/).length, marks()]).toEqual([1, 0]);
});

test('a boss that has won fades with the meteors, and does not vanish', async () => {
  const { player } = launchInNode({ storage: storageAfterLevels(14) });
  await openBrief(player, 15);
  await player.press('Invitation');
  await player.waitUntil(({ screen }) => screen === 'result', 0.1);
  const isBossShown = async () => (await player.look()).shown.some(({ path }) => /\/Boss\/\w+\/Body$/.test(path));
  const atFirst = await isBossShown();
  await player.wait(1);
  expect([atFirst, await isBossShown()]).toEqual([true, false]);
});
