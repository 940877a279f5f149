// What only a picture shows. The lite package is compared here, and same-picture.test.ts compares the engine with lite.
import sharp from 'sharp';
import { launchInNode } from '../hosts/node-phone';
import { SCREENS } from '../hosts/screens';
import { storageAfterLevels } from '../support/campaign';
import { openBrief } from '../support/campaign-tour';
import { IS_LITE } from '../support/lite-only';
import { unlockedSave } from '../support/unlocked-player';
import { useChromium } from './chromium';
import { openHost } from './host-page';
import { pngOf } from './pictures';
import { differencesFromReference } from './compare-picture';

(IS_LITE ? describe : describe.skip)('as in the reference pictures', () => {
  const newPage = useChromium();

  async function openPhone(settings) {
    const { player, screenshot } = await openHost(newPage, { screen: SCREENS.phone, ...settings });
    const compare = async (name) => differencesFromReference(name, await screenshot());
    return { player, compare };
  }

  test('the title, a shot and the result', async () => {
    const { player, compare } = await openPhone({ name: 'wechat' });
    await player.wait(1);
    const title = await compare('title');
    await player.tapMiddle();
    await player.shootLowest(2);
    const letGo = await player.chargeAtLowest();
    await letGo();
    await player.wait(0.125);
    const shot = await compare('shot');
    await player.lose();
    expect([...title, ...shot, ...(await compare('result'))]).toEqual([]);
  });

  test("a level's boss, in the second theme", async () => {
    const storage = storageAfterLevels(14, 1, unlockedSave({ theme: 'apocalypse' }));
    const { player, compare } = await openPhone({ name: 'douyin', storage });
    await openBrief(player, 15);
    await player.tapMiddle();
    await player.wait(6);
    expect(await compare('boss')).toEqual([]);
  });

  // In Node, where the system's font is the same on every computer.
  test('the share card', async () => {
    const { host, player } = launchInNode();
    await player.playShortRun();
    await player.press('ShareButton');
    const halfSize = sharp(await pngOf(host.shares[0].picture)).resize(500);
    expect(await differencesFromReference('card', await halfSize.toBuffer())).toEqual([]);
  });
});
