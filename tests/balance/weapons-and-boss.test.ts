// The targets that the weapons and the boss are tuned to. The web shares WeChat's tables.
import { PROFILES } from '../../assets/scripts/platform/profiles';
import { median } from '../../tools/median';
import { playBatch, WEAPON_NAMES } from '../../tools/cli/sim';

const SEEDS = { seeds: 40, firstSeed: 1 };
const TABLES = ['wechat', 'douyin'].flatMap((target) =>
  ['easy', 'normal', 'hard'].map((difficulty) => ({ target, difficulty })),
);
const LATER_WEAPONS = WEAPON_NAMES.slice(1);
const marginOf = (weapon) => (weapon === 'chain' ? 0.25 : 0.15);

test("the web's tables are WeChat's", () => {
  expect(PROFILES.web).toMatchObject({ paces: PROFILES.wechat.paces, bossPaces: PROFILES.wechat.bossPaces });
});

test("Boss on Hard is a fifth faster than on Normal and has a stronger boss, and Douyin's is the faster", () => {
  for (const { normal, hard } of [PROFILES.wechat.bossPaces, PROFILES.douyin.bossPaces]) {
    expect(hard.speedPxPerSecond / normal.speedPxPerSecond).toBeGreaterThan(1.2);
    expect(hard.boss.health).toBeGreaterThan(normal.boss.health);
  }
  expect(PROFILES.douyin.bossPaces.hard.speedPxPerSecond).toBeGreaterThan(
    PROFILES.wechat.bossPaces.hard.speedPxPerSecond,
  );
});

describe.each(TABLES)('on $target, $difficulty', (table) => {
  test.each(LATER_WEAPONS)('the limit bot clears 100 meteors with %s on 40 seeds of 40', (weapon) => {
    const runs = playBatch({ ...table, bot: 'limit', weapon }, SEEDS);
    expect(runs.filter(({ cleanMeteors }) => cleanMeteors >= 100)).toHaveLength(40);
  });

  test.each(['novice', 'casual', 'expert'])(
    "the %s bot's median score with each weapon is within 15% of the laser's, and with the chain within 25%",
    (bot) => {
      const scoreWith = (weapon) => median(playBatch({ ...table, bot, weapon }, SEEDS).map(({ score }) => score));
      const laser = scoreWith('laser');
      expect(LATER_WEAPONS.filter((weapon) => Math.abs(scoreWith(weapon) / laser - 1) > marginOf(weapon))).toEqual([]);
    },
  );

  test('most casual runs meet the first boss, and 40 to 70% beat it, of those or of all', () => {
    const runs = playBatch({ ...table, bot: 'casual' }, { ...SEEDS, mode: 'boss' });
    const met = runs.filter(({ bossesMet }) => bossesMet > 0).length;
    const beat = runs.filter(({ firstBossBeaten }) => firstBossBeaten).length;
    expect(met / 40).toBeGreaterThanOrEqual(0.75);
    expect(beat / 40).toBeGreaterThanOrEqual(0.4);
    expect(beat / met).toBeLessThanOrEqual(0.7);
  });
});
