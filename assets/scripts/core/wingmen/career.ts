// Fuel, experience, ranks and achievements.
import { DIFFICULTIES } from '../difficulty';
import type { Difficulty } from '../difficulty';
import type { Ending } from './battle';
import { PILOTS, WINGMEN_TUNING } from './wingmen-tuning';
import type { Pilot } from './wingmen-tuning';

/** How a sortie ended. */
export interface Report {
  readonly ending: Ending;
  readonly score: number;
  readonly bosses: number;
  readonly steps: number;
}

export interface Career {
  readonly sorties: number;
  readonly experience: number;
  /** What was held after the last dispatch, and the player's lifetime points then. */
  readonly fuel: number;
  readonly fuelledPoints: number;
  /** Successes in a row. */
  readonly streak: number;
  /** One bit for each of FEATS. */
  readonly feats: number;
}

export const NEW_CAREER: Career = {
  sorties: 0,
  experience: 0,
  fuel: WINGMEN_TUNING.startingFuel,
  fuelledPoints: 0,
  streak: 0,
  feats: 0,
};

/** The achievements. The save names them by place. */
export const FEATS = ['firstSuccess', 'fullWing', 'bossSlain', 'hatTrick', 'hardBoss', 'twoBosses'] as const;
export type Feat = (typeof FEATS)[number];

const HAT_TRICK = 3;

export function fuelOf({ fuel, fuelledPoints }: Career, lifetimePoints: number): number {
  const { pointsPerFuel, mostFuel } = WINGMEN_TUNING;
  const earned = Math.floor(lifetimePoints / pointsPerFuel) - Math.floor(fuelledPoints / pointsPerFuel);
  return Math.min(mostFuel, fuel + Math.max(0, earned));
}

export function isSuccess({ ending }: Report): boolean {
  return ending === 'home' || ending === 'victory';
}

export function haulOf({ score, ending }: { score: number; ending: Ending | null }, difficulty: Difficulty): number {
  return Math.floor(score / WINGMEN_TUNING.pointsPerExperience[difficulty] / (ending === 'routed' ? 2 : 1));
}

/** From 0. */
export function rankOf({ experience }: Pick<Career, 'experience'>): number {
  return WINGMEN_TUNING.ranks.filter((from) => from <= experience).length - 1;
}

export function hasFeat({ feats }: Career, feat: Feat): boolean {
  return (feats & (1 << FEATS.indexOf(feat))) !== 0;
}

export function withFeats(career: Career, earned: Partial<Record<Feat, boolean>>): Career {
  return {
    ...career,
    feats: FEATS.reduce((bits, feat, place) => bits | (earned[feat] ? 1 << place : 0), career.feats),
  };
}

export function withReport(career: Career, report: Report, difficulty: Difficulty): Career {
  const streak = isSuccess(report) ? career.streak + 1 : 0;
  const experience = career.experience + haulOf(report, difficulty);
  return withFeats(
    { ...career, sorties: career.sorties + 1, experience, streak },
    {
      firstSuccess: streak > 0,
      bossSlain: report.bosses > 0,
      hatTrick: streak >= HAT_TRICK,
      hardBoss: report.bosses > 0 && difficulty === 'hard',
      twoBosses: report.bosses > 1,
    },
  );
}

/** The mission's own pilot, or the best that the fuel allows. */
export function suggestedPilot(difficulty: Difficulty, fuel: number): Pilot {
  const rank = DIFFICULTIES.indexOf(difficulty);
  return PILOTS.filter((pilot) => DIFFICULTIES.indexOf(pilot.suits) <= rank && pilot.fuel <= fuel).pop() ?? PILOTS[0];
}

/** For a pilot out of its depth, whose failure would else break a streak. */
export function suggestsDrill({ suits }: Pilot, difficulty: Difficulty): boolean {
  return DIFFICULTIES.indexOf(suits) < DIFFICULTIES.indexOf(difficulty);
}
