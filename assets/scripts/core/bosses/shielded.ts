import type { BossKind } from './boss-kind';

/** Only a shot that pierces strips a shield, one at a time. Then it is hurt like any rock. */
export const SHIELDED_BOSS: BossKind = {
  id: 'boss',
  numbers: {},
  points: ({ boss }) => boss.points,
  phases: [{ id: 'shielded', lastsWhile: ({ shields = 0 }) => shields > 0 }, { id: 'open' }],
};
