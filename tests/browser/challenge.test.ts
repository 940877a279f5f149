import { SCREENS } from '../hosts/screens';
import { fieldsOf } from '../support/games';
import { keepPicture, useChromium } from './chromium';
import { openHost } from './host-page';
import { GAME_URL, openWebPage, screenshotOf } from './web-page';

const newPage = useChromium();

/** Each has empty storage and dice of its own. `share` gives what would reach a friend: a query, or an address. */
const DEVICES = {
  wechat: (seed, query) => onHost('wechat', seed, query),
  douyin: (seed, query) => onHost('douyin', seed, query),
  async web(seed, url = GAME_URL) {
    const { page, player, report, complaints } = await openWebPage(newPage, { url, seed, locale: 'zh-CN' });
    const share = async () => {
      await page.evaluate('tester.offerWebShare()');
      await player.press('ShareButton');
      await page.waitForFunction('tester.report.shares.length > 0', null, { polling: 50 });
      expect(complaints).toEqual([]);
      return (await report()).shares[0].text.split(' ').at(-1);
    };
    return { player, share, screenshot: () => screenshotOf(page) };
  },
};

async function onHost(name, seed, query = '') {
  const launch = { query: fieldsOf(query) };
  const { player, ask, screenshot } = await openHost(newPage, { name, seed, launch, screen: SCREENS.phone });
  const share = async () => {
    await player.press('ShareButton');
    await ask('shareFromMenu');
    const { shares, complaints } = await ask('report');
    expect([shares[1].query, complaints]).toEqual([shares[0].query, []]);
    return shares[0].query;
  };
  return { player, share, screenshot };
}

/** Starts by a tap in the middle, notes the sky for six seconds, and then fires so many shots. */
async function play(player, shots) {
  await player.tapMiddle();
  const sky = [];
  for (let second = 0; second < 6; second++) {
    await player.wait(1);
    // The tap's place in the field is no part of the sky: the field lies higher while the legal notices show.
    sky.push({ ...(await player.look()).run, aim: null });
  }
  await player.shootLowest(shots);
  return sky;
}

test.each(Object.keys(DEVICES))('on %s, a card brings a friend the same sky and the right verdict', async (name) => {
  const sharer = await DEVICES[name](1);
  const sky = await play(sharer.player, 2);
  await sharer.player.lose();
  const score = await sharer.player.read('Panel/Score');
  const link = await sharer.share();
  expect(link.split('?').at(-1)).toMatch(/^volley=\w{20,121}$/);

  const friend = await DEVICES[name](2, link);
  const look = async (screen) => keepPicture(`challenge-${name}-${screen}`, await friend.screenshot());
  await friend.player.wait(0.3);
  await look('brief');
  expect([await friend.player.read('Heading'), await friend.player.read('Card/Score')]).toEqual(['好友挑战', score]);
  expect(await play(friend.player, 4)).toEqual(sky);
  await look('hud');
  expect(await friend.player.read('Record')).toBe('已胜过对手！');
  await friend.player.lose();
  await look('result');
  expect(await friend.player.read('Heading')).toBe('挑战成功');
  const better = await friend.player.read('Panel/Score');

  const third = await DEVICES[name](3, await friend.share());
  expect(await play(third.player, 0)).toEqual(sky);
  await third.player.wait(3);
  expect(await third.player.read('Record')).toMatch(/^落后对手 \d/);
  await third.player.lose();
  expect(await third.player.texts()).toEqual(
    expect.arrayContaining(['对手胜出', `对手 ${better} 分，你还差 ${better}`]),
  );

  // Left to its own dice, the same device has another sky.
  await third.player.press('HomeButton');
  expect(await play(third.player, 0)).not.toEqual(sky);
});
