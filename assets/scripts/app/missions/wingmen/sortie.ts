import { Battle, ENDINGS } from '../../../core/wingmen/battle';
import type { Report } from '../../../core/wingmen/career';
import { PILOTS } from '../../../core/wingmen/wingmen-tuning';
import type { Pilot } from '../../../core/wingmen/wingmen-tuning';
import type { CodeFault } from '../../formats/code';
import { readSetup, setupNumbers } from '../../formats/setup-code';
import type { RunSetup } from '../../rules/run-setup';
import type { RunStart } from '../../runs/run-start';
import { TapedRun } from '../../runs/taped-run';
import { NO_RECORD } from '../../save/best-records';
import { valueReader } from '../../save/entries';

export type Follow = 'notify' | 'quiet' | 'live';
/** Fighting, a drill that waits to be accepted, counted, and out of its bay. A sortie only moves onward. */
export type Stage = 'out' | 'held' | 'filed' | 'gone';

/** The save names these by place. */
export const FOLLOWS: readonly Follow[] = ['notify', 'quiet', 'live'];
export const STAGES: readonly Stage[] = ['out', 'held', 'filed', 'gone'];

/** All that is stored of a battle. The rest is worked out from its seed. */
export interface Sortie {
  /** Later sorties have higher ones, whatever the clock does. */
  readonly id: number;
  readonly stage: Stage;
  /** How many bosses the player has said to face. */
  readonly faced: number;
  /** It had come to this step at this date. */
  readonly fromStep: number;
  readonly fromMs: number;
  readonly pilot: Pilot;
  readonly follow: Follow;
  /** It counts only if the player accepts it. */
  readonly isDrill: boolean;
  readonly setup: RunSetup;
  /** Null while it is out. */
  readonly report: Report | null;
}

export function sortieValues(sortie: Sortie): number[] {
  const { id, stage, faced, fromStep, fromMs, pilot, follow, isDrill, setup, report } = sortie;
  return [id, STAGES.indexOf(stage), faced, fromStep, fromMs].concat(
    [PILOTS.indexOf(pilot), FOLLOWS.indexOf(follow), isDrill ? 1 : 0],
    setupNumbers(setup),
    report ? [ENDINGS.indexOf(report.ending), report.score, report.bosses, report.steps] : [],
  );
}

export function readSortie(values: readonly number[]): Sortie | CodeFault {
  const reader = valueReader(values);
  const number = (): number => reader.number();
  const state = { id: number(), stage: reader.oneOf(STAGES), faced: number(), fromStep: number(), fromMs: number() };
  const orders = { pilot: reader.oneOf(PILOTS), follow: reader.oneOf(FOLLOWS), isDrill: reader.number(1) === 1 };
  const setup = readSetup(reader);
  const report =
    state.stage === 'out'
      ? null
      : { ending: reader.oneOf(ENDINGS), score: number(), bosses: number(), steps: number() };
  return reader.finish({ ...state, ...orders, setup, report });
}

/** A sortie that has ended, flown again at once for its replay. Null if the pilot no longer flies it the same way. */
export function reflown({ id, setup, pilot, faced, report }: Sortie): TapedRun | null {
  if (!report) return null;
  // With its own score as the record before it, its card claims no new one.
  const recordBefore = { ...NO_RECORD, score: report.score };
  const taped = new TapedRun<RunStart>({
    ...setup,
    id,
    minute: 0,
    countsAs: 'guest',
    rival: null,
    pointsBefore: 0,
    recordBefore,
  });
  const battle = new Battle(taped.run, pilot, setup.seed, faced);
  while (battle.isFlying) taped.note(battle.advance());
  return taped.run.step === report.steps && taped.run.score === report.score ? taped : null;
}
