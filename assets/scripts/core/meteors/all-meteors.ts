import { ABSORBER } from './absorber';
import { ARMOURED } from './armoured';
import { COMET } from './comet';
import type { MeteorKind } from './meteor-kind';
import { POD } from './pod';
import { PRISM } from './prism';
import { LARGE, MEDIUM, SMALL } from './rocks';
import { SPLITTER } from './splitter';
import { VOLATILE } from './volatile';

/** In any order. */
export const METEOR_KINDS: readonly MeteorKind[] = [
  SMALL,
  MEDIUM,
  LARGE,
  VOLATILE,
  SPLITTER,
  COMET,
  ARMOURED,
  PRISM,
  ABSORBER,
  POD,
];
