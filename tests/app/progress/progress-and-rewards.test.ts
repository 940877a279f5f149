import { BEAM_COLOURS, PLAIN_SKIN, REWARDS, SKINS } from '../../../assets/scripts/app/progress/rewards';
import { forecast } from '../../../assets/scripts/core/bots/forecast';
import { LEVEL_IDS, SECTORS } from '../../../assets/scripts/core/campaign/sectors';
import { stepsIn } from '../../../assets/scripts/core/clock';
import { CHAIN } from '../../../assets/scripts/core/weapons/chain';
import { startCampaign, winFirstLevels } from '../../support/campaign';
import { smallLevel } from '../../support/levels';

const levels = LEVEL_IDS.map((id) => smallLevel(id));
const start = (own = levels) => startCampaign('wechat', undefined, { levels: own });
const FIVE = [{ at: 0, rows: ['S S S S S'] }];

test('stars add up over runs, on any difficulty, and only a win on Hard leaves its mark', () => {
  const { game, openLevel, playLevel, wait, lose } = start([smallLevel(1, { goal: { seconds: 5 } })]);
  const { progress } = game.campaign;
  game.loadout.setDifficulty('easy');
  openLevel(1);
  wait(6);
  playLevel();
  expect(progress.of(1)).toMatchObject({ stars: [true, true, false], isWonOnHard: false });
  game.loadout.setDifficulty('hard');
  openLevel(1);
  lose();
  expect(progress.of(1)).toMatchObject({ stars: [true, true, false], isWonOnHard: true, bestScore: 50 });
  openLevel(1);
  playLevel();
  expect(progress.totalStars).toBe(3);
});

test('two tabs that each win a star keep both', () => {
  const { game, host, reopen } = start();
  const other = reopen((next) => (next.storage = host.storage));
  const win = ({ campaign }, runId, stars) => campaign.progress.enter(1, { runId, stars, score: 50, isOnHard: false });
  win(game, 1, [true, true, false]);
  win(other.game, 2, [true, false, true]);
  expect(reopen().game.campaign.progress.of(1).stars).toEqual([true, true, true]);
});

test('a locked level stays shut on the map, and so does the gate to the next sector', () => {
  const { game } = start();
  winFirstLevels(game, 3);
  game.campaign.openMap();
  for (const press of [() => game.campaign.choose(LEVEL_IDS[4]), () => game.campaign.turnMap(1)]) {
    press();
    expect([game.router.screen, game.notices.latest]).toMatchObject([
      'starMap',
      { key: 'levelLocked', values: { number: 4 } },
    ]);
  }
  game.router.reset();
  expect(game.notices.latest).toBeNull();
});

test.each([
  [1, 'levelBrief'],
  [15, 'backup'],
  [60, 'ending'],
])('after level %i, the main button leads to the %s', (number, screen) => {
  const { game, openLevel, playLevel, wait } = start();
  winFirstLevels(game, number - 1);
  openLevel(LEVEL_IDS[number - 1]);
  playLevel();
  game.playfield.activity.summary.next.act();
  wait(0.2);
  expect(game.router.screen).toBe(screen);
});

test('three losses in a row offer a hint, which stays for a retry and goes with a win', () => {
  const { game, openLevel, lose, wait, playLevel } = start([smallLevel(1, { waves: FIVE })]);
  const offers = [1, 2, 3].map(() => {
    openLevel(1);
    lose();
    return game.playfield.activity.summary.level.offersHint;
  });
  expect(offers).toEqual([false, false, true]);
  game.lineup.run.again(true);
  game.playfield.activity.again();
  wait(3);
  const { point, tier, advice } = game.lineup.run.hint.cue();
  expect([tier, advice]).toEqual(['S', 'hold']);
  // The spot is where a meteor will be when the shot fires.
  const { run } = game.playfield.live;
  const then = forecast(run.meteors, run.step + stepsIn(300), run.sky.fall, run.tuning);
  expect(then.some(({ x, y }) => Math.hypot(x - point.x, y - point.y) < 1)).toBe(true);
  playLevel();
  expect(game.campaign.progress.offersHint(1)).toBe(false);
});

test.each([6, 9, 12, 28, 43, 58])('doing just as the hint says solves puzzle %i', (id) => {
  const { game, wait } = start([]);
  game.campaign.brief(id);
  game.runStarter.start(game.lineup.briefed, { hasHint: true });
  const { hint, live } = game.lineup.run;
  for (let looks = 0; looks < 1500 && !live.run.isOver; looks++) {
    const { point, advice } = hint.cue();
    const kind = live.run.trigger.isCharging ? advice === 'release' && 'release' : advice === 'hold' && 'press';
    // A player takes a quarter of a second to act.
    wait(kind ? 0.25 : 0.025);
    if (kind) live.touch(kind, point);
    if (kind) wait(kind === 'release' ? 1 : 0.025);
  }
  expect([live.run.outcome, live.run.shots]).toEqual(['won', game.lineup.level.goal.count]);
});

test('a level lends the chain, and the second boss unlocks it for every run', () => {
  const { game, openLevel, playLevel } = start([smallLevel(30, { weapon: 'chain' })]);
  winFirstLevels(game, 29);
  game.loadout.equip(CHAIN);
  expect([game.loadout.weapon.name, openLevel(30).weapon.name]).toEqual(['laser', 'chain']);
  playLevel();
  expect(game.notices.latest.key).toBe('unlockedNotice');
  game.loadout.equip(CHAIN);
  expect(game.loadout.weapon).toBe(CHAIN);
});

test('a reward is offered by the win that earns it, and only then can be worn, which lasts', () => {
  const { game, openLevel, playLevel, reopen } = start();
  const [, ember] = SKINS;
  winFirstLevels(game, 4, 3);
  game.loadout.wear(ember);
  expect(game.loadout.skin).toBe(PLAIN_SKIN);
  openLevel(LEVEL_IDS[4]);
  playLevel();
  expect(game.playfield.activity.summary.level.earned).toBe(ember);
  for (const reward of [ember, BEAM_COLOURS[1]]) game.loadout.wear(reward);
  const { skin, beamColour } = reopen().game.loadout;
  expect([skin, beamColour]).toEqual([ember, BEAM_COLOURS[1]]);
});

test('stars earn at least eight rewards, none far from the last, up to the very last star', () => {
  const counts = REWARDS.filter(({ merit }) => merit === 'stars').map(({ count }) => count);
  expect([counts.length >= 8, counts.at(-1)]).toEqual([true, 3 * LEVEL_IDS.length]);
  expect(Math.max(...counts.map((count, place) => count - (counts[place - 1] ?? 0)))).toBeLessThan(35);
});

test('the seventh day of a streak earns a skin, and says so', () => {
  const { game, date, wait, lose } = start();
  const told = Array.from({ length: 7 }, () => {
    game.runStarter.start(game.kinds.daily);
    wait(0.1);
    lose();
    game.router.reset();
    date.ms += 24 * 3600_000;
    return game.notices.latest?.key;
  });
  expect(told).toEqual([...Array(6).fill(undefined), 'rewardNotice']);
  game.loadout.wear(SKINS.at(-1));
  expect(game.loadout.skin.name).toBe('daybreak');
});

test('a sector is released when another is shown, and not before', () => {
  const { game, bundles, wait } = start();
  wait(0.1);
  const visit = (go) => [go(), wait(0.1), bundles.released.slice()].pop();
  expect(visit(() => game.campaign.brief(SECTORS[0].levelIds[0]))).toEqual([]);
  expect(visit(() => game.router.reset())).toEqual([]);
  expect(visit(() => game.campaign.brief(SECTORS[1].levelIds[0]))).toEqual(['sector-1']);
});
