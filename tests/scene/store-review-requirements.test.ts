// What the hosts' reviews ask of a game.
import { EARLY_LISTENER } from '../../tools/build/finish-package';
import { readFolder } from '../../tools/build/package-files';
import { BREAKAGES, SIDEBAR_ENTRANCE } from '../hosts/faults';
import { launchInNode } from '../hosts/node-phone';
import { packageUnderTest } from '../support/paths';

const douyin = (settings = {}) => launchInNode({ name: 'douyin', ...settings });
const replacing = (call, replacement) => ({ prepare: ({ host }) => (host.api[call] = replacement) });

describe.each(['wechat', 'douyin'] as const)('on %s', (name) => {
  test('the title has the whole healthy-gaming notice', async () => {
    const { player } = launchInNode({ name });
    expect(await player.read('Advice/Heading')).toBe('健康游戏忠告');
    expect((await player.read('Advice/Words')).replaceAll('\n', '')).toBe(
      '抵制不良游戏，拒绝盗版游戏。注意自我保护，谨防受骗上当。适度游戏益脑，沉迷游戏伤身。合理安排时间，享受健康生活。',
    );
  });

  test.each(['Advice/Words', 'AgeBadge'])('a first touch on %s plays at once', async (node) => {
    const { player } = launchInNode({ name });
    await player.press(node);
    expect((await player.look()).screen).toBe('play');
  });

  test('an update waits in the settings until no run is under way, and restarts only when the player asks', async () => {
    const { host, player } = launchInNode({ name });
    await expect(player.find('SettingsButton/Dot')).rejects.toThrow('does not show');
    await player.tapMiddle();
    host.emit('UpdateReady');
    await player.press('PauseButton', 'SettingsButton');
    await expect(player.find('UpdateButton')).rejects.toThrow('does not show');
    await player.press('DoneButton', 'HomeButton', 'SettingsButton/Dot');
    expect(host.departures).toEqual([]);
    await player.press('UpdateButton');
    expect(host.departures).toEqual(['update']);
  });
});

describe('the sidebar', () => {
  test('is two taps from the title, and a return from it is greeted', async () => {
    const { host, player } = douyin();
    await player.press('SidebarButton', 'LaterButton', 'SidebarButton', 'GoButton');
    expect(host.departures).toEqual(['sidebar']);
    host.show({ scene: '021001' });
    await expect(player.find('Notice')).rejects.toThrow('title screen does not show');
    host.show({ ...SIDEBAR_ENTRANCE, scene: '101036' });
    await player.wait(0.1);
    expect(await player.read('Notice/Text')).toBe('欢迎从侧边栏回来！');
  });

  test("is known from the launch options in a build from the editor's panel, which has no early listener", async () => {
    const files = readFolder(packageUnderTest('douyin'));
    files.set('game.js', Buffer.from(String(files.get('game.js')).replace(EARLY_LISTENER, '')));
    expect(await douyin({ files, launch: { scene: '021036' } }).player.read('Notice/Text')).toBe('欢迎从侧边栏回来！');
  });

  test.each([
    ['on WeChat', { name: 'wechat' }],
    ['in an app that has none', replacing('checkScene', ({ success }) => success({ isExist: false }))],
    ['in an app too old to say', replacing('checkScene', undefined)],
  ])('has no entry %s', async (_, settings) => {
    await expect(douyin(settings).player.find('SidebarButton')).rejects.toThrow('title screen does not show');
  });

  test.each(Object.entries(BREAKAGES))('says so when the way there is %s', async (_, broken) => {
    const { player } = douyin(replacing('navigateToScene', broken));
    await player.press('SidebarButton', 'GoButton');
    expect(await player.read('Notice/Text')).toBe('没能打开侧边栏，请再试一次');
  });
});

test("Douyin's result offers the run's clip, and never opens the editor by itself", async () => {
  const { host, player } = douyin();
  await player.playShortRun();
  await player.wait(5);
  expect(host.shares).toEqual([]);
  await player.press('ClipButton');
  const { step } = (await player.look()).run;
  expect(host.shares).toMatchObject([{ channel: 'video', title: '一击穿3颗陨石' }]);
  expect(host.shares[0].video.seconds).toBeGreaterThan(step / 120);
});

test.each([
  ['WeChat', { name: 'wechat' }],
  ['a Douyin with no recorder', replacing('getGameRecorderManager', undefined)],
])('%s has no clip button', async (_, settings) => {
  const { player } = douyin(settings);
  await player.playShortRun();
  expect(await player.texts()).toContain('分享');
  expect(await player.texts()).not.toContain('发布录屏');
});
