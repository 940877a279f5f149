import { LEVEL_IDS } from '../../../assets/scripts/core/campaign/sectors';
import { followHint, startWithHint } from './hint-follower';

const BOSS_IDS = [15, 30, 45, 60];

test.each([
  ['wechat', 250],
  ['wechat', 200],
  ['wechat', 300],
  ['douyin', 250],
  ['web', 250],
])(
  'on %s, a player who follows the hint %i ms late wins at least 57 levels on Normal, and every boss',
  (target, lateMs) => {
    const lost = LEVEL_IDS.filter((id) => followHint(startWithHint(id, target), { lateMs }).outcome !== 'won');
    expect(lost.filter((id) => BOSS_IDS.includes(id))).toEqual([]);
    expect(LEVEL_IDS.length - lost.length).toBeGreaterThanOrEqual(57);
  },
  600_000,
);
