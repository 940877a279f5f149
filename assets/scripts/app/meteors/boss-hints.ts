import { BOSS_KINDS } from '../../core/bosses/all-bosses';
import type { Tuning } from '../../core/tuning-types';
import { tierWithPower } from '../../core/turret/tiers';
import type { Translate } from '../text/texts';
import { meteorLookOf } from './all-looks';

/** What to tell the player of a boss in this phase. With no phase, it is the hint for its first. */
export function bossHint(kindId: string, phaseId: string | undefined, tuning: Tuning, text: Translate): string {
  const id = phaseId ?? BOSS_KINDS.find((kind) => kind.id === kindId)?.phases[0]?.id;
  const hint = meteorLookOf(kindId).hints?.[id ?? ''];
  return hint ? text(hint, { tier: tierWithPower(tuning.piercePower, tuning).name }) : '';
}
