import { isFault } from '../formats/code';
import type { CodeFault } from '../formats/code';
import { readReplay } from '../formats/replay-format';
import type { KeptRun } from '../formats/run-record';
import { isLevelFault } from '../progress/levels';
import type { LevelFault, Levels } from '../progress/levels';
import { NO_RECORD } from '../save/best-records';
import { recentRuns, topRuns } from '../save/boards';
import type { Board } from '../save/boards';
import type { ReplayStore } from '../save/replay-store';
import type { Attempt } from './attempt';
import { RunLog } from './run-log';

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
