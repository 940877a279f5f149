// On a short screen, the field draws back so that a sector's boss is below the HUD.
import { launchInNode } from '../hosts/node-phone';
import { SCREENS } from '../hosts/screens';
import { gameIn } from '../hosts/sight';
import { storageAfterLevels } from '../support/campaign';
import { openBrief } from '../support/campaign-tour';
import { campaignLevels } from '../support/levels';

const LEVELS = campaignLevels();
const BOSS_NUMBERS = LEVELS.flatMap(({ boss }, place) => (boss ? place + 1 : []));

function launchSmall() {
  return launchInNode({ screen: SCREENS.small, storage: storageAfterLevels(LEVELS.length) });
}

async function start(player, number: number) {
  await openBrief(player, number);
  await player.press('Invitation');
}

async function fieldWidthPt(player) {
  const { box } = await player.find('Field');
  return box.right - box.left;
}

test('no boss, and nothing that hovers beside one, comes under the clock', async () => {
  const { handset, player } = launchSmall();
  const gapsPt = [];
  for (const number of BOSS_NUMBERS) {
    await start(player, number);
    const { bottom } = (await player.find('Gauge/Track')).box;
    const { run } = gameIn(handset.scope.cc).playfield.live;
    const staying = [...run.meteors];
    for (let looks = 0; looks < 12; looks++) {
      await player.wait(0.55);
      const [, top] = await player.onScreen({ x: 0, y: Math.min(...staying.map(({ y, radiusPx }) => y - radiusPx)) });
      const bays = (await player.look()).shown.filter(({ picture }) => picture?.endsWith('-bay'));
      gapsPt.push(top - bottom, ...bays.map(({ box }) => player.inPoints(box).top - bottom));
    }
    await player.press('PauseButton', 'HomeButton');
  }
  expect(gapsPt.every(Number.isFinite)).toBe(true);
  expect(Math.min(...gapsPt)).toBeGreaterThan(0);
});

test('a finger still aims at what it is on, and the field is whole again in the next level', async () => {
  const { player } = launchSmall();
  const wholePt = await fieldWidthPt(player);
  await start(player, BOSS_NUMBERS[0]);
  expect(await fieldWidthPt(player)).toBeLessThan(0.9 * wholePt);
  const spot = await player.onScreen({ x: 80, y: 400 });
  await player.device.touch('start', ...spot);
  await player.wait(0.1);
  const { aim } = (await player.look()).run;
  expect(Math.hypot(aim.x - 80, aim.y - 400)).toBeLessThan(3);
  await player.device.touch('end', ...spot);
  await player.press('PauseButton', 'HomeButton');
  await start(player, BOSS_NUMBERS[0] + 1);
  expect(await fieldWidthPt(player)).toBe(wholePt);
});
