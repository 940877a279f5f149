import { dateOf, dayInChina, minuteNow } from '../../assets/scripts/app/rules/daily';
import { launchInNode } from '../hosts/node-phone';
import { gameIn } from '../hosts/sight';

const nodesUnder = (node) => [node, ...node.children.flatMap(nodesUnder)];

test("a notice's lamp tells a success from news and from a fault", async () => {
  const { handset, player } = launchInNode();
  const icons = [];
  for (const key of ['cardSaved', 'challengeWaits', 'saveFailed']) {
    gameIn(handset.scope.cc).notices.tell(key);
    await player.wait(0.05);
    icons.push((await player.find('Notice/Icon')).picture);
  }
  expect(icons).toEqual(['icon-done', 'icon-about', 'icon-warning']);
});

test("a chart's longest bar is full, the smallest count shows, and a count of 0 does not", async () => {
  const { handset, player } = launchInNode();
  const { cc } = handset.scope;
  const figures = { shots: { S: 1, M: 4000, L: 2000, XL: 0 }, runsReaching: [301, 300, 300, 100, 0, 0] };
  gameIn(cc).saveFile.update((save) => ({ ...save, figures: { ...save.figures, ...figures } }));
  await player.press('RecordsButton', 'LifetimeTab');
  await player.wait(0.5);
  const fills = (row: RegExp) =>
    nodesUnder(cc.director.getScene())
      .filter(({ name }) => row.test(name))
      .map((bar) => nodesUnder(bar).find(({ name }) => name === 'Bar' || name === 'Core'))
      .map(({ components }) => components.find((component) => 'fillRange' in component).fillRange);
  expect(fills(/^Beam\d$/)).toEqual([1 / 96, 1, 0.5, 0]);
  expect(fills(/^Column\d$/)).toEqual([1 / 12, 0, 1, 0.5, 0, 0]);
  expect([await player.read('Beam2/Count'), await player.read('Column3/Count')]).toEqual(['4,000', '200 局']);
});

test("the daily sky's tile has the day of the month in China", async () => {
  const { handset, player } = launchInNode();
  const { platform } = gameIn(handset.scope.cc);
  const atFirst = dayInChina(minuteNow(platform));
  platform.nowMs = () => (atFirst + 11) * 86_400_000;
  await player.press('MissionsButton');
  expect(await player.read('DailyButton/Date')).toBe(String(dateOf(atFirst + 11).day));
});
