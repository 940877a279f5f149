import type { MeteorKind } from './meteor-kind';
import { LARGE, MEDIUM, SMALL } from './rocks';

/** In any order. */
export const METEOR_KINDS: readonly MeteorKind[] = [SMALL, MEDIUM, LARGE];
