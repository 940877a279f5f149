import { Grid } from '../../../assets/scripts/core/gridlock/grid';
import { LEVELS } from '../../../assets/scripts/core/gridlock/levels';
import { launchInNode } from '../../hosts/node-phone';
import { SCREENS } from '../../hosts/screens';
import { gameIn } from '../../hosts/sight';
import { tapField } from '../../support/rounds';

const nodesUnder = (node) => [node, ...node.children.flatMap(nodesUnder)];

/** The list of levels, on the smallest phone of a player who has won this many with two stars. */
async function openList(won: number) {
  const { handset, player } = launchInNode({ screen: SCREENS.small });
  const { cc } = handset.scope;
  const { records } = gameIn(cc).missions.named('gridlock');
  for (let level = 1; level <= won; level++) records.keep(level, { stars: 2, steps: 1200 });
  await player.press('MissionsButton', 'GridlockTile/Button');
  return { cc, player };
}

test("the list shows a won level's time, the next one's size, shutters on the rest, and the chapter's stars", async () => {
  const { player } = await openList(1);
  expect(await player.read('Level1/Button/Inside/Note')).toBe('0:10.0');
  expect(await player.read('Level2/Button/Inside/Note')).toBe('8 颗');
  expect((await player.find('Level3/Button/Ground')).picture).toBe('space-bay-shut');
  expect(await player.read('Chapter1/Head/Stars')).toBe('2/45');
});

test('a chapter is drawn whenever any of it is in sight, and one far away is not', async () => {
  const { cc, player } = await openList(LEVELS.length - 1);
  const opacities = () =>
    nodesUnder(cc.director.getScene())
      .filter(({ name }) => /^Chapter\d$/.test(name))
      .map(({ components }) => components.find(({ opacity }) => typeof opacity === 'number').opacity);
  expect(opacities()).toEqual([0, 255, 255]);
  for (let drags = 0; drags < 5; drags++) await player.drag('List', -200);
  expect(opacities()).toEqual([255, 255, 0]);
});

test("the tallest grid keeps clear of the HUD, and a touch in a cell's corner frees its meteor", async () => {
  const grids = LEVELS.map((level) => new Grid(level));
  const tallest = grids.reduce((most, grid) => (grid.rows * grid.pitchPx >= most.rows * most.pitchPx ? grid : most));
  const level = grids.indexOf(tallest) + 1;
  const { cc, player } = await openList(level - 1);
  await player.press(`Level${level}/Button`);
  await player.wait(0.3);
  const [frame, button] = [await player.find('Dock/Frame'), await player.find('PauseButton')];
  expect(frame.box.top - button.box.bottom).toBeGreaterThan(2);

  const place = tallest.meteors.findIndex((meteor) => !tallest.blockerOf(meteor));
  const { x, y } = tallest.meteors[place];
  await tapField(player, { x: x - 0.45 * tallest.pitchPx, y: y - 0.45 * tallest.pitchPx });
  await player.wait(0.1);
  expect(gameIn(cc).playfield.activity.rules.meteors[place].freedStep).not.toBeNull();
});
