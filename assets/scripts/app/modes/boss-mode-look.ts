import { BOSS_MODE } from '../../core/modes/boss-mode';
import type { ModeLook } from './mode-look';

export const BOSS_MODE_LOOK: ModeLook = {
  mode: BOSS_MODE,
  title: { zh: '首领战', en: 'Boss' },
  rule: { zh: '每 {seconds} 秒来一个首领，蓄力破盾', en: 'A boss every {seconds} s. Charge to break it.' },
};
