import type { BossKind } from './boss-kind';
import { SHIELDED_BOSS } from './shielded';

/** In any order. A mode says which of them it sends. */
export const BOSS_KINDS: readonly BossKind[] = [SHIELDED_BOSS];
