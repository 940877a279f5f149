import { launchInNode } from '../hosts/node-phone';
import { MOST_LEVEL_DRAW_CALLS } from '../support/budgets';
import { openStop } from '../support/campaign-tour';
import { bestPlan, playPlan } from '../support/level-by-touch';
import { campaignLevels } from '../support/levels';

const LEVELS = campaignLevels();

// That the bot finds all three stars of every level is a claim of balance, and is tested with the others.
test('a new player earns every star that the bot finds, pressing only what is on the screen', async () => {
  const phone = launchInNode();
  const { handset, player, drawn } = phone;
  let [mostCalls, stars] = [0, 0];
  await player.press('CampaignButton');
  for (const [place, level] of LEVELS.entries()) {
    if ((await player.look()).screen === 'starMap') await openStop(player, 1);
    expect(await player.texts()).toContain(level.name.zh);
    const plan = bestPlan(level, 'wechat');
    // The levels after it stay locked.
    if (plan.stars === 0) return;
    await playPlan(phone, plan, () => (mostCalls = Math.max(mostCalls, drawn.calls)));
    expect([place + 1, (await player.look()).run.misses, await player.read('Heading')]).toEqual([
      place + 1,
      plan.misses,
      level.boss ? '击破首领' : '过关',
    ]);
    stars += plan.stars;
    await player.press('AgainButton');
    await player.wait(0.7);
    if ((await player.look()).screen === 'backup') await player.press('SecondButton');
  }
  expect((await player.look()).screen).toBe('ending');
  await player.wait(3);
  expect(await player.texts()).toContain(`${stars}/${3 * LEVELS.length}`);
  expect([mostCalls <= MOST_LEVEL_DRAW_CALLS, handset.complaints]).toEqual([true, []]);
}, 900_000);
