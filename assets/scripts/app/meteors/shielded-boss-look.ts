import { SHIELDED_BOSS } from '../../core/bosses/shielded';
import { bossMarks } from './boss-figure';
import type { MeteorLook } from './meteor-look';

export const SHIELDED_BOSS_LOOK: MeteorLook = {
  kindId: SHIELDED_BOSS.id,
  picture: 'boss',
  colours: ({ boss }) => [boss],
  figure: ({ centre, radius, palette, colour, burst }) =>
    bossMarks(centre, radius, { ...palette, boss: colour }, burst),
  hints: {
    shielded: { zh: '蓄到 {tier} 才能破盾', en: 'Only {tier} or more breaks a shield' },
    open: { zh: '护盾已破，全力射击！', en: 'Shields down. Fire!' },
  },
};
