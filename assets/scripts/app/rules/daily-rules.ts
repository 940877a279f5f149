import type { Difficulty } from '../../core/difficulty';
import type { ModeId } from '../../core/modes/mode';
import type { Target } from '../../platform/profiles';

export interface DailyRules {
  /** The sky is the same for everyone, so it has one target's table on all of them. */
  readonly target: Target;
  readonly mode: ModeId;
  readonly difficulty: Difficulty;
  /** Each day lends the next of these. A new weapon joins only when it is named here, which shifts every day's. */
  readonly weapons: readonly string[];
}

export const DAILY_RULES: DailyRules = {
  target: 'wechat',
  mode: 'endless',
  difficulty: 'normal',
  weapons: ['laser', 'scatter', 'homing', 'rapid'],
};
