import { SCREENS } from '../hosts/screens';
import { IS_LITE } from '../support/lite-only';
import { MISSION_TOURS, tourMissions } from '../support/rounds';
import { unlockedSave } from '../support/unlocked-player';
import { keepPicture, useChromium } from './chromium';
import { openHost } from './host-page';
import { orangeShare, pixelsOf, pngOf } from './pictures';

const newPage = useChromium();

describe.each([
  { name: 'wechat', pulses: ['light', 'medium', 'heavy', 'long'], menuChannel: undefined, title: /一击打穿 3 颗陨石/ },
  { name: 'douyin', pulses: ['short', 'long'], menuChannel: 'picture', title: /^一击穿3颗陨石$/ },
] as const)('the $name package', ({ name, pulses, menuChannel, title }) => {
  const settings = { name, screen: SCREENS.phone };

  test('runs where there is no DOM, no undocumented global and no code from strings', async () => {
    const { ask, player, screenshot } = await openHost(newPage, settings);
    // The engine's adapter makes a window and a document of its own.
    expect(await ask('probe')).toMatchObject({ ...(IS_LITE && { globals: [] }), codeFromText: 'EvalError' });
    expect((await player.look()).screen).toBe('title');
    expect(orangeShare(await pixelsOf(await screenshot()))).toBeGreaterThan(0.001);
  });

  test('plays a run with sound and haptics, shares its card, and has its records after a restart', async () => {
    const { ask, player } = await openHost(newPage, settings);
    await player.playShortRun();
    expect((await player.look()).run).toMatchObject({ kills: 5, misses: 5, bestHit: 3 });
    await player.press('ShareButton');
    await ask('shareFromMenu', menuChannel);

    const { heard, vibrations, shares, storage, complaints } = await ask('report');
    expect(heard.length).toBeGreaterThan(30);
    expect(new Set(vibrations)).toEqual(new Set(pulses));
    expect(complaints).toEqual([]);
    const [button, menu] = shares;
    keepPicture(`card-${name}`, await pngOf(menu.picture));
    expect(menu).toMatchObject({ title: expect.stringMatching(title), picture: { width: 1000, height: 800 } });
    expect(orangeShare(menu.picture)).toBeGreaterThan(0.02);
    // Douyin's card for a friend takes no picture from the game.
    expect([button.title, button.query]).toEqual([menu.title, menu.query]);
    if (name === 'wechat') expect(Buffer.from(menu.picture.rgba).equals(Buffer.from(button.picture.rgba))).toBe(true);

    const score = await player.read('Panel/Score');
    const later = (await openHost(newPage, { ...settings, storage })).player;
    expect([await later.read('BestScore'), await later.read('BestHit')]).toEqual([score, '3颗']);
  });
});

test.each([
  ['wechat', 'space'],
  ['douyin', 'apocalypse'],
] as const)('on %s in %s, each side mission is won and lost by touch, and its card is shared', async (name, theme) => {
  const { ask, player, screenshot } = await openHost(newPage, {
    name,
    screen: SCREENS.phone,
    storage: unlockedSave({ theme }),
  });
  const [pictures, cards] = [[], []];
  await tourMissions(player, async (stop) => {
    pictures.push(keepPicture(`host-${theme}-${stop}`, await screenshot()).toString('hex'));
    if (!/-(won|debrief)$/.test(stop)) return;
    await (name === 'douyin' ? ask('shareFromMenu', 'picture') : player.press('ShareButton'));
    const { query, picture } = (await ask('report')).shares.at(-1);
    keepPicture(`card-${theme}-${stop}`, await pngOf(picture));
    cards.push([query, orangeShare(picture) > 0.02]);
  });
  expect(new Set(pictures).size).toBe(pictures.length);
  expect(cards).toEqual(
    MISSION_TOURS.map((mission) => [expect.stringMatching(`^mode=${mission.name}&n=\\d+&deal=\\w+$`), true]),
  );
  expect((await ask('report')).complaints).toEqual([]);
});
