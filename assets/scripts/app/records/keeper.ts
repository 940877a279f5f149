import { NO_HIT } from '../../core/beam';
import type { Platform } from '../../platform/contracts';
import type { Challenge } from '../challenge/challenge';
import { isFault } from '../code';
import type { CodeFault } from '../code';
import { dayInChina, isDaily } from '../daily';
import { formatCheckpoint, readCheckpoint } from '../replay/checkpoint';
import { REPLAY } from '../replay/replay';
import { ReplayShelf } from '../replay/replay-shelf';
import { playsLike } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';
import { RunLog } from '../run-log';
import type { RunStart } from '../run-result';
import { FIRST_CALLSIGN, LAST_CALLSIGN, NO_RECORD, recordsBy, withBest } from '../save/save-data';
import type { BestRecord, Progress } from '../save/save-data';
import type { SaveFile } from '../save/save-file';
import { bestOfEachBoard, dailyBest, isRanked } from './boards';
import { withRun } from './history';
import type { KeptRun, RunKind } from './kept-run';

export const CHECKPOINT_KEY = 'charge-volley.checkpoint';

const MS_PER_MINUTE = 60_000;

/** A run that the player is playing, or has just played. */
export interface Attempt {
  readonly start: RunStart;
  readonly log: RunLog;
}

/** Enters each run in the records, and stores its replay. A trial of other tier times leaves no trace. */
export class Keeper {
  readonly shelf: ReplayShelf;
  private lastId = 0;
  private hasCheckpoint = false;

  constructor(
    private readonly saveFile: SaveFile,
    private readonly platform: Pick<Platform, 'store' | 'profile' | 'nowMs'>,
  ) {
    this.shelf = new ReplayShelf(platform.store);
  }

  /** Since 1970. */
  get minute(): number {
    return Math.max(1, Math.floor(this.platform.nowMs() / MS_PER_MINUTE));
  }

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

  /** As `checkpoint`, and its records count already. */
  hold(attempt: Attempt): void {
    this.keepProgress(attempt);
    this.checkpoint(attempt);
  }

  /** For a run that met an error. Its records count, but offering it again could meet the error again. */
  salvage(attempt: Attempt): void {
    this.dropCheckpoint();
    this.keepProgress(attempt);
  }

  /** For a run that is over, or left. One that was left with no score is forgotten. */
  file(attempt: Attempt): void {
    const { run, shots } = attempt.log;
    const replay = attempt.log.replay(attempt.start.id);
    if (replay && (run.isOver || run.score > 0)) {
      const [kept, progress] = [keptRunOf(attempt), progressOf(attempt)];
      const counts = { kills: run.kills, misses: run.misses, shots };
      const callsign = FIRST_CALLSIGN + ((kept.id + replay.setup.seed) % (LAST_CALLSIGN - FIRST_CALLSIGN + 1));
      this.saveFile.update((save) =>
        withRun({ ...withBest(save, progress), callsign: save.callsign || callsign }, kept, counts),
      );
      const { runs } = this.saveFile.data;
      this.shelf.add(replay, [runs, bestOfEachBoard(runs)]);
    }
    this.dropCheckpoint();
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
    // It was finished after all, and only the checkpoint could not be cleared.
    if (this.saveFile.data.runs.some(({ id }) => id === start.id)) return null;
    this.lastId = start.id;
    return { start, log };
  }

  private keepProgress(attempt: Attempt): void {
    if (attempt.start.timing !== 'standard') return;
    const progress = progressOf(attempt);
    this.saveFile.update((save) => withBest(save, progress));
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
    return kind === 'guest' ? NO_RECORD : records[mode][difficulty];
  }
}

function progressOf({ start, log: { run } }: Attempt): Progress {
  const record = isRanked(start) ? { score: run.score, bestHit: run.bestShot ?? NO_HIT } : NO_RECORD;
  return {
    records: recordsBy((mode, difficulty) =>
      mode === start.mode && difficulty === start.difficulty ? record : NO_RECORD,
    ),
    lifetimePoints: start.pointsBefore + run.score,
  };
}

function keptRunOf({ start, log: { run } }: Attempt): KeptRun {
  const { id, minute, kind, mode, difficulty, weapon } = start;
  const { kills, points } = run.bestShot ?? NO_HIT;
  const { score, seconds } = run;
  const made = { score, bestHit: { kills, points }, seconds: Math.floor(seconds) };
  return { id, minute, kind, mode, difficulty, weapon: weapon.name, ...made };
}
