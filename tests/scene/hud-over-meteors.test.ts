import { spotFor } from '../../assets/scripts/app/progress/hint-spot';
import { TURRET } from '../../assets/scripts/core/field';
import { launchInNode } from '../hosts/node-phone';
import { SCREENS } from '../hosts/screens';
import { gameIn } from '../hosts/sight';
import { storageAfterLevels } from '../support/campaign';
import { openBrief } from '../support/campaign-tour';
import { campaignLevels } from '../support/levels';

const nodesUnder = (node) => [node, ...node.children.flatMap(nodesUnder)];

test("on a small screen, a puzzle's meteor shows through the restart button that lies over it", async () => {
  const { handset, player } = launchInNode({ screen: SCREENS.small, storage: storageAfterLevels(60) });
  const { cc } = handset.scope;
  const opacitiesOverMeteors = [];
  for (const [place, level] of campaignLevels().entries()) {
    if (!level.solution?.length) continue;
    await openBrief(player, place + 1);
    await player.press('Invitation');
    await player.wait(0.5);
    const { left, right, top, bottom } = (await player.find('Bar/RetryButton')).box;
    const spots = await Promise.all(gameIn(cc).playfield.live.run.meteors.map((meteor) => player.onScreen(meteor)));
    const button = nodesUnder(cc.director.getScene()).find(
      (node) => node.name === 'RetryButton' && node.activeInHierarchy,
    );
    if (spots.some(([x, y]) => x > left && x < right && y > top && y < bottom))
      opacitiesOverMeteors.push(button.components.find((component) => 'opacity' in component).opacity);
    await player.press('PauseButton', 'HomeButton');
  }
  expect(opacitiesOverMeteors.length).toBeGreaterThan(0);
  expect(Math.max(...opacitiesOverMeteors)).toBeLessThan(128);
});

test.each(Object.keys(SCREENS))("on a %s screen, a hint's highest spot is below the pause button", async (size) => {
  const { player } = launchInNode({ screen: SCREENS[size] });
  await player.tapMiddle();
  const [, y] = await player.onScreen(spotFor({ x: 60, y: 0 }, [TURRET]));
  expect(y - (await player.find('PauseButton')).box.bottom).toBeGreaterThan(10);
});
