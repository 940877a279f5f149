import { ENDLESS } from '../../core/modes/endless';
import { LINES } from '../text/texts';
import type { ModeLook } from './mode-look';

export const ENDLESS_LOOK: ModeLook = {
  mode: ENDLESS,
  title: { zh: '无尽模式', en: 'Endless' },
  rule: LINES.rule,
};
