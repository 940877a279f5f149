// Rulebooks that the first release wrote lack the parts that it kept in code. Never change the values here.
import type { MeteorNumbers } from '../../core/tuning-types';
import type { Rulebook } from './rulebook';

/** A kind of meteor may have numbers of its own. */
interface OwnNumbers {
  readonly tuning: { readonly meteors: Readonly<Record<string, MeteorNumbers | Readonly<Record<string, number>>>> };
}

export type StoredRulebook = Omit<Rulebook, 'modes' | 'daily'> & Partial<Rulebook> & OwnNumbers;

const FIRST_TURRETS = [{ x: 360, y: 1180 }] as const;

const FIRST_PARTS: Pick<Rulebook, 'modes' | 'daily'> = {
  modes: [
    { id: 'endless', turrets: FIRST_TURRETS, bosses: [], numbers: {} },
    { id: 'boss', turrets: FIRST_TURRETS, bosses: ['boss'], numbers: {} },
  ],
  daily: { target: 'wechat', mode: 'endless', difficulty: 'normal', weapons: ['laser', 'scatter', 'homing', 'rapid'] },
};

export function readRulebook(stored: StoredRulebook): Rulebook {
  return { ...FIRST_PARTS, ...stored, tuning: { bosses: { boss: {} }, ...stored.tuning } };
}
