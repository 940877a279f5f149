import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGE_TITLE } from '../../assets/scripts/app/identity/names';
import { SCREENS } from '../hosts/screens';
import { fixture } from '../support/fixtures';
import { layoutFaults } from '../support/layout-faults';
import { packageOf } from '../support/paths';
import { tourMissions } from '../support/rounds';
import { keepPicture, useChromium } from './chromium';
import { expectTourFits } from './fitting-tour';
import { orangeShare, pixelsOf } from './pictures';
import { breakTheField, GAME_URL, LITE_DEBUG_URL, LITE_URL, openWebPage, screenshotOf } from './web-page';

const DESKTOP = { width: 1280, height: 720, top: 0, bottom: 0 };
const newPage = useChromium();

test.each([
  ['touch', { screen: SCREENS.phone }],
  ['mouse', { screen: DESKTOP, byMouse: true }],
])('a run by %s is heard and felt, saves its card, and leaves its records after a reload', async (_, settings) => {
  const { page, player, complaints, reload, report } = await openWebPage(newPage, settings);
  expect(orangeShare(await pixelsOf(await screenshotOf(page)))).toBeGreaterThan(0.001);
  expect(await page.title()).toBe(PAGE_TITLE);
  await player.playShortRun();
  expect((await player.look()).run).toMatchObject({ kills: 5, misses: 5, bestHit: 3 });
  const { sounds, vibrations } = await report();
  expect(sounds).toBeGreaterThan(30);
  expect(vibrations).toEqual(expect.arrayContaining([8, 18, 35, 250]));

  await page.evaluate('navigator.canShare = undefined');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('ShareButton')]);
  const card = await pixelsOf(keepPicture('card-web', readFileSync(await download.path())));
  expect([download.suggestedFilename(), card.width, card.height]).toEqual(['charge-volley.png', 1000, 800]);
  expect(orangeShare(card)).toBeGreaterThan(0.02);
  expect(await player.read('Notice/Text')).toBe('Picture saved, and link copied');

  const score = await player.read('Panel/Score');
  await reload();
  expect([await player.read('BestScore'), await player.read('BestHit')]).toEqual([score, '3']);
  expect(complaints).toEqual([]);
});

test('a link leaves the address and outlasts a reload until it is answered, and a reply can be copied by hand', async () => {
  const { page, player } = await openWebPage(newPage, { url: `${GAME_URL}?from=x&${fixture('link-v1.txt')}` });
  const screenAfterReload = async () => {
    await page.reload();
    await page.evaluate('tester.boot()');
    return (await player.look()).screen;
  };
  expect([page.url(), await screenAfterReload()]).toEqual([`${GAME_URL}?from=x`, 'brief']);
  await player.tapMiddle();
  await player.lose();

  await page.evaluate('navigator.canShare = undefined; document.execCommand = () => false; 0');
  await player.press('ShareButton');
  keepPicture('web-link-shown', await screenshotOf(page));
  expect(await player.read('Notice/Text')).toBe('Copy the link by hand');
  expect(await page.inputValue('textarea')).toMatch(/\?volley=\w+$/);
  const { x, y, width, height } = await page.locator('button').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForFunction('!document.querySelector("textarea")', null, { polling: 50 });
  expect(await screenAfterReload()).toBe('title');
});

test('the card goes through Web Share where the browser has it', async () => {
  const { page, player, report } = await openWebPage(newPage);
  await page.evaluate('tester.offerWebShare()');
  await player.playShortRun();
  await player.press('ShareButton');
  await page.waitForFunction('tester.report.shares.length > 0', null, { polling: 50 });
  const text = expect.stringMatching(/^3 meteors in one shot.*\?volley=\w+$/);
  expect((await report()).shares).toEqual([{ text, type: 'image/png', width: 1000, height: 800 }]);
});

test('a cancelled touch fires nothing, and leaving the window pauses the run', async () => {
  const { page, player } = await openWebPage(newPage);
  await player.tapMiddle();
  await player.chargeAtLowest();
  await player.device.touch('cancel', 0, 0);
  await player.wait(1);
  expect((await player.look()).run).toMatchObject({ kills: 0, isCharging: false });

  await page.evaluate('window.dispatchEvent(new Event("blur"))');
  const { run } = await player.look();
  await player.wait(2);
  expect(await player.look()).toMatchObject({ screen: 'pause', run });
});

test('a touch that was lost on a button leaves no charge stuck', async () => {
  const { page, player } = await openWebPage(newPage);
  await player.tapMiddle();
  const send = (type, [clientX, clientY]) =>
    page.evaluate(`{
      const target = document.querySelector('canvas');
      const fingers = [new Touch({ identifier: 3, target, clientX: ${clientX}, clientY: ${clientY} })];
      const touches = ${type === 'touchstart'} ? fingers : [];
      target.dispatchEvent(new TouchEvent('${type}', { touches, changedTouches: fingers, bubbles: true }));
    }`);
  const isCharging = async () => {
    await player.wait(0.5);
    return (await player.look()).run.isCharging;
  };
  await send('touchstart', await player.centreOf('PauseButton'));
  await send('touchstart', [187, 400]);
  expect(await isCharging()).toBe(true);
  await send('touchend', [187, 400]);
  expect(await isCharging()).toBe(false);
});

test('a lost WebGL context pauses the run, and comes back with the run where it was', async () => {
  const { page, player } = await openWebPage(newPage);
  await player.tapMiddle();
  await player.shootLowest(2);
  const { run } = await player.look();
  const orangeNow = async () => orangeShare(await pixelsOf(await screenshotOf(page)));
  await page.evaluate(`new Promise((lost) => {
    const canvas = document.querySelector('canvas');
    canvas.addEventListener('webglcontextlost', () => setTimeout(lost));
    (window.loser = (canvas.getContext('webgl') ?? canvas.getContext('webgl2')).getExtension('WEBGL_lose_context')).loseContext();
  })`);
  await player.wait(0.5);
  expect([(await player.look()).screen, await orangeNow()]).toEqual(['pause', 0]);

  // The lite runtime uploads its pictures again. On the engine the page reloads.
  const reloads = await page.evaluate(`'game' in cc`);
  const restored = `new Promise((back) => document.querySelector('canvas').addEventListener('webglcontextrestored', back))`;
  await Promise.all([
    reloads ? page.waitForEvent('load') : page.evaluate(restored),
    page.evaluate('loser.restoreContext()'),
  ]);
  await page.evaluate('tester.boot()');
  await player.wait(0.5);
  expect(await player.look()).toMatchObject({ screen: 'pause', run: { step: run.step, score: run.score } });
  expect(await orangeNow()).toBeGreaterThan(0.02);
  await player.resume();
  await player.shootLowest();
  expect((await player.look()).run.kills).toBeGreaterThan(run.kills);
});

test('a bundle that cannot be fetched says so, and comes on another try', async () => {
  // A page that is opened from disk makes no request to refuse.
  const url = GAME_URL === LITE_URL ? 'http://localhost/index.html' : GAME_URL;
  const prepare = (page) =>
    page.route('http://localhost/**', (route) =>
      route.fulfill({ path: join(packageOf('web'), new URL(route.request().url()).pathname) }),
    );
  const { page, player } = await openWebPage(newPage, { url, prepare, locale: 'zh-CN' });
  await player.press('ArmouryButton');
  await page.route('**/apocalypse/**', (route) => route.abort());
  await player.press('Theme2/Button');
  await player.wait(0.3);
  keepPicture('web-load-failed', await screenshotOf(page));
  expect(await player.read('Failure/Heading')).toBe('加载失败');
  await page.unroute('**/apocalypse/**');
  await player.press('RetryButton', 'DoneButton');
  expect(await page.evaluate('[tester.game().router.screen, tester.game().loadout.theme.name]')).toEqual([
    'title',
    'apocalypse',
  ]);
});

test('widening the window fits the field again, and shots still land', async () => {
  const { page, player } = await openWebPage(newPage);
  await player.tapMiddle();
  await page.setViewportSize((player.screen = { width: 812, height: 600 }));
  await page.waitForTimeout(500);
  await player.wait(0.1);
  const { box } = await player.find('Field');
  expect([box.top, box.bottom, box.left + box.right].map((at) => Math.round(Math.abs(at)))).toEqual([0, 600, 812]);
  await player.shootLowest();
  expect((await player.look()).run.kills).toBe(1);
});

test('an error in mid-run leads back to the title, and the next run plays', async () => {
  const { page, player, complaints } = await openWebPage(newPage);
  await breakTheField(page, player);
  keepPicture('web-error', await screenshotOf(page));
  await player.press('ErrorScreen/Panel/HomeButton');
  await player.tapMiddle();
  await player.shootLowest();
  expect((await player.look()).run.kills).toBe(1);
  expect(complaints).toEqual([expect.stringContaining('advance')]);
});

test("a debug build's device check counts draw calls, and its bot run agrees", async () => {
  const url = `${GAME_URL === LITE_URL ? LITE_DEBUG_URL : GAME_URL}?check=7`;
  const { page, player, complaints } = await openWebPage(newPage, { url });
  await player.press('SettingsButton');
  if (!(await player.look()).isDebug) {
    await expect(player.find('DeviceButton')).rejects.toThrow('does not show');
    return;
  }
  await player.press('DeviceButton', 'StorageButton');
  await player.wait(2);
  keepPicture('web-device', await screenshotOf(page));
  expect(await player.read('Report')).toMatch(
    /^Now {2}40 fps · worst 25 ms · draw calls [1-9]\n.*storage ok.*check=7/s,
  );
  expect([await player.read('Proof'), complaints]).toEqual([expect.stringContaining('agrees'), []]);
});

test.each(Object.keys(SCREENS))('in English, every screen fits a %s screen', (size) =>
  expectTourFits(newPage, size, 'en-US', 'Hold to aim and charge. Release to fire.'),
);

test('in English, every screen of the side missions fits', async () => {
  const screen = SCREENS.small;
  const { page, player, complaints } = await openWebPage(newPage, { screen });
  await tourMissions(player, async (name) => {
    keepPicture(`web-small-en-US-${name}`, await screenshotOf(page));
    expect(await layoutFaults(player, { left: 0, top: 0, right: screen.width, bottom: screen.height })).toEqual([]);
  });
  expect(complaints).toEqual([]);
});
