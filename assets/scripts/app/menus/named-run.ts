import { isFault } from '../formats/code';
import { readReplay } from '../formats/replay-format';
import type { RunNaming } from '../runs/run-wording';
import type { RecordRow } from './record-list';

/** A record has no seed, so only its replay can tell that a challenge was to an earlier day's sky. */
export function namedRunOf({ run, replayCode }: RecordRow): RunNaming {
  if (!replayCode || run.countsAs === 'plain' || run.countsAs === 'daily') return run;
  const replay = readReplay(replayCode);
  return isFault(replay) ? run : { ...run, ...replay.setup };
}
