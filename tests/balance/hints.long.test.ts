import { LEVEL_IDS } from '../../assets/scripts/core/campaign/sectors';
import { campaignLevels } from '../support/levels';
import { followHint, startWithHint } from '../app/progress/hint-follower';

const BOSS_IDS = campaignLevels().flatMap(({ id, type }) => (type === 'boss' ? id : []));

test.each([
  ['wechat', 250],
  ['wechat', 200],
  ['wechat', 300],
  ['douyin', 250],
  ['web', 250],
])(
  'on %s, a player who follows the hint %i ms late loses at most 3 levels on Normal, and no boss',
  (target, lateMs) => {
    const lost = LEVEL_IDS.filter((id) => followHint(startWithHint(id, target), { lateMs }).outcome !== 'won');
    expect(lost.filter((id) => BOSS_IDS.includes(id))).toEqual([]);
    expect(lost.length).toBeLessThanOrEqual(3);
  },
  600_000,
);
