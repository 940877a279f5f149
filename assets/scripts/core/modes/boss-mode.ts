import { ENDLESS } from './endless';
import type { GameMode } from './mode';

/** Endless, with a boss every minute. */
export const BOSS_MODE: GameMode = { ...ENDLESS, id: 'boss', code: 1, bosses: ['boss'] };
