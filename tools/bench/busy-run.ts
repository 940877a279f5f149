// The benchmark's run: the end of a committed replay, in which a restless finger fights a boss with three beams.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFault } from '../../assets/scripts/app/codes/code';
import { NO_RECORD } from '../../assets/scripts/app/records/best-records';
import { CHECKPOINT_KEY } from '../../assets/scripts/app/play/checkpoint-store';
import { formatCheckpoint } from '../../assets/scripts/app/play/checkpoint';
import { readReplay } from '../../assets/scripts/app/replays/replay-format';
import { RunLog } from '../../assets/scripts/app/runs/run-log';
import type { RunInput } from '../../assets/scripts/core/input';
import { TapePlayer } from '../../assets/scripts/core/tape';
import { fail } from '../fault';

const FILE = 'busy-replay.txt';
const FROM_SECONDS = 67;

export interface BusyRun {
  /** The game opens on this as on any run that it was closed on, so the rest is real play and not a replay screen. */
  readonly storage: Readonly<Record<string, string>>;
  readonly inputs: readonly RunInput[];
}

export function busyRun(): BusyRun {
  const replay = readReplay(readFileSync(join(__dirname, FILE), 'utf8').trim());
  if (isFault(replay)) return fail(FILE, `is a ${replay} replay`);
  const log = new RunLog(replay.setup);
  const { run } = log;
  const player = new TapePlayer(replay.marks);
  const step = (): readonly RunInput[] => {
    player.feed(run);
    log.note(run.advance());
    return run.played;
  };
  // A restored run drops its charge, so the cut is made between shots.
  while (run.seconds < FROM_SECONDS || run.trigger.isCharging) step();
  const start = { ...replay.setup, id: 1, minute: 1, pointsBefore: 0, recordBefore: NO_RECORD, rival: null };
  const checkpoint = formatCheckpoint({ start: { ...start, kind: 'plain' }, replay: log.replay(1) ?? replay });
  const inputs: RunInput[] = [];
  while (!run.isOver && run.step < replay.steps) inputs.push(...step());
  return { storage: { [CHECKPOINT_KEY]: checkpoint }, inputs };
}
