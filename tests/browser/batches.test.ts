import pixelmatch from 'pixelmatch';
import { SCREENS } from '../hosts/screens';
import { storageAfterLevels } from '../support/campaign';
import { openBrief } from '../support/campaign-tour';
import { campaignLevels } from '../support/levels';
import { unlockedSave } from '../support/unlocked-player';
import { keepPicture, useChromium } from './chromium';
import { openHost } from './host-page';
import { pixelsOf } from './pictures';
import { openWebPage, screenshotOf } from './web-page';

/** A Sprite's opacity is rounded to one part in 255, and a batch's is not. */
const COLOUR_THRESHOLD = 0.03;
const MOST_DIFFERENT_PIXELS = 10;
/** By level, a charge whose preview marks a pod, and one that rings a blast. */
const PREVIEWS = [
  { number: 55, at: { x: 330, y: 500 }, seconds: 0.5 },
  { number: 6, at: campaignLevels()[5].solution[0], seconds: 2.4 },
];

const newPage = useChromium();

async function open(name, storage) {
  const screen = SCREENS.phone;
  if (name === 'web') {
    const { page, player } = await openWebPage(newPage, { screen, storage });
    const asSprites = async () => ({
      layers: await page.evaluate('tester.paintAsSprites()'),
      png: await page.screenshot(),
    });
    return { player, screenshot: () => screenshotOf(page), asSprites };
  }
  const { player, screenshot, ask } = await openHost(newPage, { name, screen, storage });
  const asSprites = async () => {
    const { layers, url } = await ask('screenshotAsSprites');
    return { layers, png: Buffer.from(url.split(',')[1], 'base64') };
  };
  return { player, screenshot, asSprites };
}

test.each([
  ['wechat', 'space', 'laser'],
  ['douyin', 'apocalypse', 'scatter'],
  ['web', 'space', 'homing'],
])('on %s, the batches draw the %s theme and the %s as ordinary Sprites would', async (name, theme, weapon) => {
  const storage = storageAfterLevels(54, 1, unlockedSave({ theme, weapon }));
  const { player, screenshot, asSprites } = await open(name, storage);
  const [seen, different] = [new Set(), []];
  async function compare(moment) {
    const batched = await pixelsOf(keepPicture(`batches-${name}-${moment}`, await screenshot()));
    const { layers, png } = await asSprites();
    const { rgba, width, height } = await pixelsOf(keepPicture(`batches-${name}-${moment}-sprites`, png));
    const count = pixelmatch(batched.rgba, rgba, null, width, height, { threshold: COLOUR_THRESHOLD, includeAA: true });
    if (count > MOST_DIFFERENT_PIXELS) different.push({ moment, count });
    for (const layer of layers) seen.add(layer);
  }

  await player.tapMiddle();
  await player.shootLowest(2);
  const letGo = await player.chargeAtLowest();
  await compare('aim');
  await letGo();
  await player.wait(0.2);
  await compare('shot');
  await player.wait(1);
  for (const { number, at, seconds } of PREVIEWS) {
    await player.press('PauseButton', 'HomeButton');
    await openBrief(player, number);
    await player.press('Invitation');
    await player.device.touch('start', ...(await player.onScreen(at)));
    await player.wait(seconds);
    await compare(`level-${number}`);
    await player.device.touch('cancel', 0, 0);
  }

  expect(different).toEqual([]);
  expect([...seen].sort()).toEqual(['Aim', 'Blasts', 'Debris', 'Light', 'Marks', 'Meteors', 'Stars']);
});
