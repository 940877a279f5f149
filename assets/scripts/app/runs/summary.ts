import { modeNamed } from '../../core/modes/all-modes';
import type { Verdict } from '../formats/challenge';
import type { Stars } from '../progress/progress';
import type { Reward as StarReward } from '../progress/rewards';
import { dayInChina, isEarlierSky } from '../rules/daily';
import type { SaveData } from '../save/save-data';
import { streakDays, wasPlayedOn } from '../save/streaks';
import { formatNumber } from '../text/format';
import type { Translate } from '../text/texts';
import type { RunResult } from './run-result';
import { recordLine, setupName } from './run-wording';

export interface Action {
  readonly label: string;
  readonly act: () => void;
  /** It gives something up, and is marked so among a reward's actions. */
  readonly isDestructive?: boolean;
}

/** The middle of a side mission's result: three stars or one large line, and a caption. */
export interface Reward {
  readonly prize: number | string;
  readonly caption: string;
  /** At most two. */
  readonly actions: readonly Action[];
}

/** The middle of a level's result. */
export interface LevelOutcome {
  /** Those that this run earned. */
  readonly stars: Stars;
  /** Those that any run has. */
  readonly heldStars: Stars;
  readonly starLines: readonly string[];
  /** What became of the level and its stars, where the heading and the line tell of a challenge. */
  readonly note: string;
  readonly offersHint: boolean;
  /** What its stars have just brought. */
  readonly earned: StarReward | undefined;
}

/** What the result screen says. */
export interface Summary {
  readonly heading: string;
  /** Takes its place, as good news, once the record is stored. */
  readonly recordHeading?: string;
  readonly mood: Verdict;
  readonly facts: string;
  /** The large number as it counts up, by its share of the way. */
  readonly figureAt: (share: number) => string;
  /** Of the bar under it, from 0 to 1. */
  readonly fill: number;
  readonly line: string;
  readonly isTriumph: boolean;
  /** The main button, if it is not Again. */
  readonly next?: Action;
  /** In place of Home. */
  readonly exit?: Action;
  /** It has one of these two. */
  readonly run?: RunResult;
  readonly reward?: Reward;
  /** With a run of a level. */
  readonly level?: LevelOutcome;
}

export function summaryOf(run: RunResult, { streaks }: SaveData, nowMinute: number, text: Translate): Summary {
  const { verdict, isWon, kind, mode, score, seconds, kills } = run;
  const today = dayInChina(nowMinute);
  const days = streakDays(streaks, today);
  const dailyFacts = isEarlierSky(run, nowMinute) && !wasPlayedOn(streaks, today) ? 'earlierSkyFacts' : 'dailyFacts';
  const values = { difficulty: setupName(run, text), bosses: run.bossesBeaten, seconds, kills, days };
  const isRecord = run.isBestScore && !verdict && !isWon;
  const dayRecord = isEarlierSky(run, nowMinute) ? 'dayRecordHeading' : 'dailyRecordHeading';
  return {
    heading: text(verdict ?? (isWon ? 'won' : 'over')),
    recordHeading: isRecord ? text(kind === 'daily' ? dayRecord : 'recordHeading') : undefined,
    mood: verdict ?? (isWon ? 'won' : 'lost'),
    facts: text(
      kind === 'daily' ? dailyFacts : !run.level && modeNamed(mode).bosses.length > 0 ? 'bossFacts' : 'runFacts',
      values,
    ),
    figureAt: (share) => formatNumber(score * share),
    fill: score / Math.max(1, score, run.scoreToBeat),
    line: isRecord && run.scoreToBeat === 0 ? text('firstRecord') : recordLine(run, text, nowMinute),
    isTriumph: run.isTriumph,
    run,
  };
}
