import {
  goalLine,
  kindsIn,
  starLines,
  timeLimitOf,
  typeName,
} from '../../../assets/scripts/app/progress/level-wording';
import { levelSkyOf } from '../../../assets/scripts/core/campaign/level-mode';
import { SECTORS } from '../../../assets/scripts/core/campaign/sectors';
import { DIFFICULTIES } from '../../../assets/scripts/core/difficulty';
import { METEOR_SIZES } from '../../../assets/scripts/core/tuning-types';
import { startCampaign } from '../../support/campaign';
import { expectWarnings } from '../../support/rigs';

// The simulated recorder is not given the time that a bot plays for.
beforeEach(expectWarnings);

const BOSS_IDS = SECTORS.map(({ levelIds }) => levelIds.at(-1));
const lastNumberIn = (line: string) => Number(line.match(/\d+/g).at(-1));

test.each(['wechat', 'douyin'])("on %s a boss's brief gives its limit, and no goal is beyond it", (target) => {
  for (const difficulty of DIFFICULTIES) {
    for (const id of BOSS_IDS) {
      const { game, openLevel } = startCampaign(target);
      game.loadout.setDifficulty(difficulty);
      const run = openLevel(id);
      const { level, lastSecond } = levelSkyOf(run);
      const limit = timeLimitOf(level, game.loadout.setupWith(0));
      const goals = [starLines(level, game.text, limit)[2], goalLine(level, run, game.text)].map(lastNumberIn);
      expect(lastNumberIn(typeName(level, game.text, limit))).toBe(Math.ceil(lastSecond));
      for (const goal of goals) expect(goal).toBe(Math.min(level.goal.count, limit));
    }
  }
});

test.each(BOSS_IDS)("level %i's brief shows every special meteor that its fight brings", (id) => {
  const { openLevel, playLevel } = startCampaign();
  const run = openLevel(id);
  const met = new Set<string>();
  while (!run.isOver) {
    playLevel(0.5);
    for (const { size } of run.targets) met.add(size);
  }
  const shown = kindsIn(levelSkyOf(run).level).concat(METEOR_SIZES);
  expect([...met].filter((kind) => !shown.includes(kind))).toEqual([]);
});
