import pixelmatch from 'pixelmatch';
import { SCREENS } from '../hosts/screens';
import { fightBoss, fireEachWeapon, unlockedSave } from '../support/unlocked-player';
import { tourMissions } from '../support/rounds';
import { tour } from '../support/tour';
import { keepPicture, useChromium } from './chromium';
import { pixelsOf } from './pictures';
import { breakTheField, GAME_URL, LITE_DEBUG_URL, LITE_URL, openWebPage, screenshotOf } from './web-page';

/** Room for sampling at the edges of pictures; one misplaced word is more than this. */
const MOST_DIFFERENT_SHARE = 0.0005;

const withOtherBuild = GAME_URL === LITE_URL ? describe.skip : describe;

withOtherBuild('the build at GAME_URL', () => {
  const newPage = useChromium();

  async function picturesOf(url, label, { route, ...settings }) {
    const { page, player, complaints } = await openWebPage(newPage, { url, ...settings });
    // The engine gives its canvas the focus, which a page other than the game's own may outline.
    await page.addStyleTag({ content: 'canvas { outline: none }' });
    const pictures = new Map();
    await route(player, async (name) =>
      pictures.set(
        name,
        await pixelsOf(keepPicture(`${label}-${route.name}-${settings.locale}-${name}`, await screenshotOf(page))),
      ),
    );
    expect(complaints).toEqual([]);
    const { isDebug } = await player.look();
    if (route !== tour) return { pictures, isDebug };
    await breakTheField(page, player);
    pictures.set('error', await pixelsOf(keepPicture(`${label}-${settings.locale}-error`, await screenshotOf(page))));
    return { pictures, isDebug };
  }

  test.each([
    { route: tour, locale: 'zh-CN', screen: SCREENS.phone },
    { route: tour, locale: 'en-US', screen: SCREENS.tablet },
    { route: fireEachWeapon, locale: 'zh-CN', storage: unlockedSave({ theme: 'apocalypse' }) },
    { route: fireEachWeapon, locale: 'en-US', storage: unlockedSave() },
    { route: fightBoss, locale: 'zh-CN', storage: unlockedSave() },
    { route: fightBoss, locale: 'en-US', storage: unlockedSave({ theme: 'apocalypse' }) },
    { route: tourMissions, locale: 'zh-CN', storage: unlockedSave() },
    { route: tourMissions, locale: 'en-US', storage: unlockedSave({ theme: 'apocalypse' }) },
  ])('draws $route.name as the lite runtime does, in $locale', async (settings) => {
    const { pictures: other, isDebug } = await picturesOf(GAME_URL, 'other', settings);
    const { pictures: lite } = await picturesOf(isDebug ? LITE_DEBUG_URL : LITE_URL, 'lite', settings);
    const shares = [...lite].map(([name, { rgba, width, height }]) => ({
      name,
      share: pixelmatch(rgba, other.get(name).rgba, null, width, height) / (width * height),
    }));
    expect(shares.filter(({ share }) => share > MOST_DIFFERENT_SHARE)).toEqual([]);
  });
});
