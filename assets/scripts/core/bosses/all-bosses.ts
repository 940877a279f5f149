import type { BossKind } from './boss-kind';
import { CARRIER } from './carrier';
import { SHIELDED_BOSS } from './shielded';
import { SWARM } from './swarm';
import { TWINS } from './twins';
import { WARDEN } from './warden';

/** In any order. A mode or a level says which of them it sends. */
export const BOSS_KINDS: readonly BossKind[] = [SHIELDED_BOSS, CARRIER, SWARM, WARDEN, TWINS];
