import { NO_HIT } from '../../core/scoring';
import type { Platform } from '../../platform/contracts';
import { FIRST_CALLSIGN, LAST_CALLSIGN } from '../challenges/challenge';
import type { Challenge } from '../challenges/challenge';
import { isFault } from '../codes/code';
import type { CodeFault } from '../codes/code';
import { dayInChina, isDaily } from '../daily/daily';
import { NO_RECORD, recordOf, recordsBy, withBest } from '../records/best-records';
import type { BestRecord } from '../records/best-records';
import { bestOfEachBoard, dailyBest, goesFurther, isRanked } from '../records/boards';
import { withRun } from '../records/history';
import type { KeptRun, RunKind } from '../records/kept-run';
import { REPLAY } from '../replays/replay-format';
import type { ReplayStore } from '../replays/replay-store';
import { playsLike } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';
import type { Attempt, RunStart } from '../runs/attempt';
import { RunLog } from '../runs/run-log';
import type { SaveFile } from '../save/save-file';
import { formatCheckpoint, readCheckpoint } from './checkpoint';

export const CHECKPOINT_KEY = 'charge-volley.checkpoint';

/** Enters each run in the records, and stores its replay. A trial of other tier times leaves no trace. */
export class RunStore {
  private lastId = 0;
  private hasCheckpoint = false;

  constructor(
    private readonly saveFile: SaveFile,
    private readonly platform: Pick<Platform, 'store' | 'profile' | 'nowMs'>,
    private readonly replays: ReplayStore,
  ) {}

  begin(setup: RunSetup, rival: Challenge | null, minute: number): Attempt {
    const { runs, lifetimePoints: pointsBefore } = this.saveFile.data;
    const newestId = runs.reduce((most, { id }) => Math.max(most, id), this.lastId);
    const id = (this.lastId = Math.max(Math.floor(this.platform.nowMs()), newestId + 1));
    const kind = this.kindOf(setup, rival, minute);
    const start = { ...setup, id, minute, kind, rival, pointsBefore };
    return { start: { ...start, recordBefore: this.recordFor(start) }, log: new RunLog(setup) };
  }

  /** Stores a run that goes on, so that it can be offered again if the host closes the game. */
  checkpoint({ start, log }: Attempt): void {
    const replay = log.replay(start.id);
    const text = replay && formatCheckpoint({ start, replay });
    if (!text || text.length > REPLAY.mostChars) return;
    this.hasCheckpoint = true;
    this.platform.store.write(CHECKPOINT_KEY, text);
  }

  /** As `checkpoint`, and the run counts already. */
  hold(attempt: Attempt): void {
    this.enter(attempt);
    this.checkpoint(attempt);
  }

  /** For a run that is over, or left. */
  file(attempt: Attempt): void {
    const replay = this.enter(attempt) && attempt.log.replay(attempt.start.id);
    const { runs } = this.saveFile.data;
    if (replay) this.replays.add(replay, [runs, bestOfEachBoard(runs)]);
    // Until the save is written, the checkpoint is all that would be left of the run.
    if (this.saveFile.isWritten) this.dropCheckpoint();
  }

  /** For a run that met an error. It counts, but a replay or a checkpoint could meet the error again. */
  salvage(attempt: Attempt): void {
    this.dropCheckpoint();
    this.enter(attempt);
  }

  /** The run that the game was closed on, played up to where it stopped. */
  cutOffRun(): Attempt | CodeFault | null {
    const stored = this.platform.store.read(CHECKPOINT_KEY);
    if (stored.kind !== 'text') return null;
    const checkpoint = readCheckpoint(stored.text);
    if (checkpoint === 'newer') return checkpoint;
    this.hasCheckpoint = true;
    const log = isFault(checkpoint) ? null : RunLog.of(checkpoint.replay);
    if (isFault(checkpoint) || !log || log.run.isOver) {
      this.dropCheckpoint();
      return 'damaged';
    }
    const { start } = checkpoint;
    // It went on after all, and only the checkpoint could not be cleared.
    const kept = this.saveFile.data.runs.find(({ id }) => id === start.id);
    if (kept && goesFurther(kept, keptRunOf({ start, log }))) return null;
    this.lastId = start.id;
    return { start, log };
  }

  /** Says whether the run counts. */
  private enter(attempt: Attempt): boolean {
    const { timing, seed } = attempt.start;
    if (timing !== 'standard' || !attempt.log.isWorthKeeping) return false;
    const run = keptRunOf(attempt);
    const records = recordsBy((mode, difficulty) =>
      isRanked(run) && mode === run.mode && difficulty === run.difficulty ? run : NO_RECORD,
    );
    const callsign = FIRST_CALLSIGN + ((run.id + seed) % (LAST_CALLSIGN - FIRST_CALLSIGN + 1));
    this.saveFile.update((save) =>
      withRun({ ...withBest(save, { records }), callsign: save.callsign || callsign }, run),
    );
    return true;
  }

  private dropCheckpoint(): void {
    if (this.hasCheckpoint) this.hasCheckpoint = !this.platform.store.write(CHECKPOINT_KEY, '');
  }

  private kindOf(setup: RunSetup, rival: Challenge | null, minute: number): RunKind {
    if (isDaily(setup, dayInChina(minute))) return 'daily';
    if (!rival) return 'plain';
    return playsLike(setup, this.platform.profile.target) ? 'challenge' : 'guest';
  }

  private recordFor({ kind, mode, difficulty, minute }: Omit<RunStart, 'recordBefore'>): BestRecord {
    const { records, runs } = this.saveFile.data;
    if (kind === 'daily') return dailyBest(runs, dayInChina(minute)) ?? NO_RECORD;
    return kind === 'guest' ? NO_RECORD : recordOf(records, mode, difficulty);
  }
}

function keptRunOf({ start, log }: Attempt): KeptRun {
  const { id, minute, kind, mode, difficulty, weapon } = start;
  const { score, seconds, bestShot } = log.run;
  const { kills, points } = bestShot ?? NO_HIT;
  const made = { ...log.counts, score, bestHit: { kills, points }, seconds: Math.floor(seconds) };
  return { id, minute, kind, mode, difficulty, weapon: weapon.name, ...made };
}
