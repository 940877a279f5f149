import { KIND_LOOKS } from './kind-looks';
import { LEVEL_BOSS_LOOKS } from './level-boss-looks';
import type { MeteorLook } from './meteor-look';
import { rockLook } from './rock-looks';
import { SHIELDED_BOSS_LOOK } from './shielded-boss-look';

export const METEOR_LOOKS: readonly MeteorLook[] = [
  rockLook('S', 'S'),
  rockLook('M', 'M'),
  rockLook('L', 'L'),
  SHIELDED_BOSS_LOOK,
].concat(KIND_LOOKS, LEVEL_BOSS_LOOKS);

/** A kind that has no look yet is a plain rock, with a picture of its own name. */
export function meteorLookOf(kindId: string): MeteorLook {
  return METEOR_LOOKS.find((look) => look.kindId === kindId) ?? rockLook(kindId, 'M');
}
