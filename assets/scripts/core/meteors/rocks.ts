// The three plain kinds, of which Endless is made.
import type { MeteorKind } from './meteor-kind';

export const SMALL: MeteorKind = { id: 'S', numbers: { health: 1, radiusPx: 30, perBag: 13 } };
export const MEDIUM: MeteorKind = { id: 'M', numbers: { health: 3, radiusPx: 42, perBag: 5 } };
export const LARGE: MeteorKind = { id: 'L', numbers: { health: 6, radiusPx: 56, perBag: 2 } };
