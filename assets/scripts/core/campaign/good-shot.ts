import { pointOf } from '../bots/aims';
import { ShotPlanner } from '../bots/shot-planner';
import { SKILLS } from '../bots/skills';
import type { Point } from '../field';
import type { Run } from '../run';
import type { TierName } from '../tuning-types';
import { turretsOf } from '../turrets';
import type { Level } from './level';

export interface GoodShot {
  readonly tier: TierName;
  /** Where the finger should be now. Null once the shot's meteors are gone. */
  point(): Point | null;
  /** For a puzzle that moves: how far into its period to let go. */
  readonly atSeconds?: number;
}

/** What a hint shows: a puzzle's next shot from its file, or what a bot would begin now. It is too slow for every frame. */
export function goodShot(level: Level, run: Run): GoodShot | null {
  if (level.type === 'puzzle') {
    const shot = level.solution[run.shots];
    return shot ? { tier: shot.tier, atSeconds: shot.atSeconds, point: () => shot } : null;
  }
  const plan = new ShotPlanner(run, SKILLS.limit).choose();
  return plan && { tier: plan.tier.name, point: () => pointOf(plan.aim, run.meteors, turretsOf(run.tuning)) };
}
