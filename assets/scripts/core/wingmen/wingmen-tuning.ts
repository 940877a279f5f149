import type { BotName } from '../bots/skill';
import type { Difficulty } from '../difficulty';

export interface Pilot {
  readonly name: 'rookie' | 'regular' | 'ace';
  readonly bot: BotName;
  /** For a sortie. */
  readonly fuel: number;
  /** The hardest mission that it is suggested for. */
  readonly suits: Difficulty;
}

/** The save names these by place. */
export const PILOTS: readonly [Pilot, Pilot, Pilot] = [
  { name: 'rookie', bot: 'novice', fuel: 5, suits: 'easy' },
  { name: 'regular', bot: 'casual', fuel: 15, suits: 'normal' },
  { name: 'ace', bot: 'expert', fuel: 50, suits: 'hard' },
];

export const WINGMEN_TUNING = {
  bays: 3,
  /** So that a new player can try it. */
  startingFuel: 20,
  pointsPerFuel: 2000,
  mostFuel: 100,
  /** Easy outscores Hard, so its points are worth less. */
  pointsPerExperience: { easy: 150, normal: 100, hard: 75 },
  /** The experience that each rank begins at. */
  ranks: [0, 200, 800, 2000, 5000, 12_000],
} as const;
