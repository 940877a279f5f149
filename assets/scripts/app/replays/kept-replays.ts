import { isLevelFault } from '../campaign/levels';
import type { LevelFault, Levels } from '../campaign/levels';
import { isFault } from '../codes/code';
import type { CodeFault } from '../codes/code';
import { NO_RECORD } from '../records/best-records';
import { recentRuns, topRuns } from '../records/boards';
import type { Board } from '../records/boards';
import type { KeptRun } from '../records/kept-run';
import type { Attempt } from '../runs/attempt';
import { RunLog } from '../runs/run-log';
import { readReplay } from './replay-format';
import type { ReplayStore } from './replay-store';

/** A kept run, played again to its end. Null if its replay has made room for others. */
export function replayed(run: KeptRun, replays: ReplayStore, levels: Levels): Attempt | CodeFault | LevelFault | null {
  const code = replays.browse()(run);
  const replay = code === undefined ? null : readReplay(code);
  if (replay === null || isFault(replay)) return replay;
  const setup = levels.complete(replay.setup);
  if (isLevelFault(setup)) return setup;
  const log = RunLog.of({ ...replay, setup });
  if (!log) return 'damaged';
  const { id, minute, kind } = run;
  // With its own score as the record before it, its card claims no new one.
  const recordBefore = { ...NO_RECORD, score: run.score };
  return { log, start: { ...setup, id, minute, kind, rival: null, pointsBefore: 0, recordBefore } };
}

/** What the player would show a friend: their best on this board, or else their latest that scored, outside the campaign. */
export function bestToShow(
  runs: readonly KeptRun[],
  board: Board,
  replays: ReplayStore,
  levels: Levels,
): Attempt | null {
  const find = replays.browse();
  const run = topRuns(runs, board)
    .concat(recentRuns(runs))
    .find((kept) => kept.score > 0 && kept.levelId === undefined && find(kept) !== undefined);
  const attempt = run ? replayed(run, replays, levels) : null;
  return typeof attempt === 'string' ? null : attempt;
}
