// What the campaign's bosses share.
import { stepsIn } from '../clock';
import type { Spawn, SkyBody } from '../meteors/meteor';

/** Every move is shown this long ahead. */
export const NOTICE_MS = 1000;

export type BossNumber = 'health' | 'radiusPx';

export function isInFirstPhase({ phase }: SkyBody): boolean {
  return !phase;
}

/** Which of its regular moves a boss makes at this step of its life, from 1. It is 0 between them. */
export function moveAt(ageSteps: number, everyMs: number): number {
  const everySteps = stepsIn(everyMs);
  return ageSteps % everySteps === 0 ? ageSteps / everySteps : 0;
}

/** -1 and 1 by turns. */
export function sideOf(move: number): number {
  return move % 2 === 0 ? 1 : -1;
}

export function announced(spawn: Spawn): Spawn {
  return { ...spawn, warningMs: NOTICE_MS };
}
