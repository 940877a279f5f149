import { BREAKAGES, optionalCalls } from '../hosts/faults';
import { launchInNode } from '../hosts/node-phone';
import { capsuleOf, SCREENS } from '../hosts/screens';

async function openCheck(settings = {}) {
  const phone = launchInNode({ debug: true, ...settings });
  await phone.player.press('SettingsButton', 'DeviceButton');
  return phone;
}

test('a release build has no way to it', async () => {
  await expect(openCheck({ debug: false })).rejects.toThrow('The settings screen does not show DeviceButton.');
});

test.each([
  ['wechat', 'wechat 8.0.60 · 基础库 3.15.2', ['light', 'medium', 'heavy', 'long'], 'opened'],
  ['douyin', 'Douyin 36.0.0 · 基础库 3.90.0', ['short', 'short', 'short', 'long'], 'shared'],
])(
  'on %s it names the host, and tries each haptic, sound, storage and sharing',
  async (name, facts, pulses, outcome) => {
    const { handset, host, player, drawn } = await openCheck({ name });
    host.heard.length = 0;
    for (const trial of ['Light', 'Medium', 'Heavy', 'Long', 'Sound', 'Sound', 'Storage', 'Share'])
      await player.press(`${trial}Button`);
    expect([host.vibrations, host.heard.length, host.shares.length]).toEqual([pulses, 2, 1]);
    // The meter shows the last whole second, and on the engine a longer report can take more draw calls.
    await player.wait(2);
    expect((await player.read('Report')).split('\n')).toEqual([
      `现在  40 帧 · 最慢 25 毫秒 · 绘制 ${drawn.calls} 次`,
      '局中  -',
      `平台  ${facts}`,
      '设备  Simulated phone, Test 1.0',
      `画面  375 × 812 @1 · 引擎 ${handset.scope.cc.ENGINE_VERSION ?? 'lite'}`,
      '安全区（绿）  0 44 375 778',
      '胶囊（黄）  281 48 368 80',
      '音效  chip · 存储 ok',
      `分享  ${outcome} check=2 · 来自 -`,
    ]);
    expect(await player.read('Proof')).toMatch(/^试玩一致/);
    expect(await player.read('Playtest')).toMatch(/^玩家 {2}前 5 分钟 0 局/);
    expect([await player.read('Errors'), handset.complaints]).toEqual(['没有出错', []]);
  },
);

test.each(Object.values(SCREENS))('at $width × $height its outlines lie where the host says', async (screen) => {
  const { player } = await openCheck({ screen });
  const near = ({ left, top, right, bottom }) =>
    Object.fromEntries(Object.entries({ left, top, right, bottom }).map(([side, at]) => [side, expect.closeTo(at)]));
  const safeArea = { left: 0, top: screen.top, right: screen.width, bottom: screen.height - screen.bottom };
  expect((await player.find('SafeAreaOutline')).box).toEqual(near(safeArea));
  expect((await player.find('CapsuleOutline')).box).toEqual(near(capsuleOf(screen)));
});

test('it reports the worst frame of play, but not a spell in the background', async () => {
  const { handset, host, player } = launchInNode({ debug: true });
  await player.tapMiddle();
  handset.clock.frame(180);
  await player.wait(5);
  host.hide();
  handset.clock.frame(60_000);
  host.show();
  await player.wait(0.1);
  await player.press('SettingsButton', 'DeviceButton');
  expect(await player.read('Report')).toMatch(/局中 {2}39 帧 · 最慢 180 毫秒 · 绘制 [1-4] 次/);
});

test('its bot run differs on a device whose arithmetic does, even in the last bit', async () => {
  const prepare = ({ scope }) => (scope.Math.sqrt = (value) => Math.sqrt(value) * (1 + Number.EPSILON));
  expect(await (await openCheck({ prepare })).player.read('Proof')).toMatch(/^试玩不一致/);
});

test('it shows recent errors, newest first, counted, in any characters and one to a line', async () => {
  const { handset, host, player } = await openCheck();
  for (const message of ['first', 'first', `龘 {x}\n${'long '.repeat(99)}`]) host.emit('Error', { message });
  await player.wait(0.1);
  const { text, shrunk } = await player.find('Errors');
  expect(text.split('\n').map((line) => line.slice(0, 18))).toEqual(['1x run: 龘 {x} long', '2x run: first']);
  expect([shrunk >= 1, handset.complaints.length]).toEqual([true, 2]);
});

test.each(['wechat', 'douyin'])(
  'on a %s host where every call but the download throws, it still reports',
  async (name) => {
    const prepare = ({ host }) =>
      optionalCalls(host)
        .filter((call) => call !== 'loadSubpackage')
        .forEach((call) => (host.api[call] = BREAKAGES.throwing));
    const { player } = await openCheck({ name, prepare });
    await player.press('StorageButton');
    expect(await player.read('Report')).toMatch(/存储 failed/);
    expect((await player.texts()).join()).not.toMatch(/undefined|NaN/);
    expect(await player.read('Errors')).toContain('write storage: refused');
  },
);
