import { starsEarned } from '../../core/campaign/stars';
import { NO_HIT } from '../../core/shot/scoring';
import type { Platform } from '../../platform/contracts';
import { FIRST_CALLSIGN, LAST_CALLSIGN } from '../formats/challenge';
import type { Challenge } from '../formats/challenge';
import { isFault } from '../formats/code';
import type { CodeFault } from '../formats/code';
import type { KeptRun, RunKind } from '../formats/run-record';
import type { Campaign } from '../progress/campaign';
import { isLevelFault } from '../progress/levels';
import type { LevelFault } from '../progress/levels';
import { dayInChina, dayOfSky, isDaily } from '../rules/daily';
import { levelIdOf, playsLike } from '../rules/run-setup';
import type { RunSetup } from '../rules/run-setup';
import { NO_RECORD, recordOf, recordsBy, withBest } from '../save/best-records';
import type { BestRecord } from '../save/best-records';
import { dailyBest, goesFurther, isRanked } from '../save/boards';
import { withRun } from '../save/history';
import { idAfter } from '../save/new-id';
import type { ReplayStore } from '../save/replay-store';
import type { SaveFile } from '../save/save-file';
import type { Attempt, RunStart } from './attempt';
import { checkpointId, readCheckpoint } from './checkpoint';
import { CheckpointStore } from './checkpoint-store';
import { RunLog } from './run-log';

type Fault = CodeFault | LevelFault;

/** A checkpoint with any other fault stays, since an update or a later load may bring what it needs. */
const NEVER_RESTORED: readonly Fault[] = ['damaged', 'levelChanged'];

const RETRY_SECONDS = 3;

/** What the launch found of runs that the game was closed on. */
export interface CutOffRuns {
  /** The latest of them, played up to where it stopped. */
  readonly attempt: Attempt | null;
  readonly fault: Fault | null;
  /** The latest is of this level, whose sector has to load first. Nothing has been done yet. */
  readonly awaitedLevelId?: number;
}

/** Enters each run in the records, and stores its replay. A trial of other tier times leaves no trace. */
export class RunStore {
  private readonly checkpoints: CheckpointStore;
  /** Of the runs begun since the launch. */
  private readonly ownIds: number[] = [];
  /** Runs that have ended. Until the save is written, a checkpoint is all that would be left of each. */
  private endedIds: number[] = [];
  /** By id, how much of each unfinished run the totals hold. Another tab's runs can push it out of the save. */
  private readonly counted = new Map<number, KeptRun>();
  private secondsSinceRetry = 0;

  constructor(
    private readonly saveFile: SaveFile,
    private readonly platform: Pick<Platform, 'store' | 'profile' | 'nowMs'>,
    private readonly replays: ReplayStore,
    private readonly campaign: Pick<Campaign, 'levels' | 'progress'>,
  ) {
    this.checkpoints = new CheckpointStore(platform.store);
  }

  begin(setup: RunSetup, rival: Challenge | null, minute: number): Attempt {
    const { lifetimePoints: pointsBefore } = this.saveFile.data;
    const kind = this.kindOf(setup, rival, minute);
    const start = { ...setup, id: this.newId(), minute, kind, rival, pointsBefore };
    const attempt = { start: { ...start, recordBefore: this.recordFor(start) }, log: new RunLog(setup) };
    // So that another tab sees that the id is taken.
    this.checkpoint(attempt);
    return attempt;
  }

  /** Stores a run that goes on, so that it can be offered again if the host closes the game. */
  checkpoint({ start, log }: Attempt): void {
    const replay = log.replay(start.id);
    const counted = this.saveFile.isWritten ? this.counted.get(start.id) : undefined;
    if (replay) this.checkpoints.put({ start, replay, counted });
  }

  /** As `checkpoint`, and the run counts already. */
  hold(attempt: Attempt): void {
    this.enter(attempt);
    this.checkpoint(attempt);
  }

  /** For a run that is over, or left. */
  file(attempt: Attempt): void {
    this.saveFile.together(() => {
      this.enterLevel(attempt);
      this.enter(attempt);
    });
    const replay = counts(attempt) && attempt.log.replay(attempt.start.id);
    if (replay) this.replays.add(replay, this.saveFile.data.runs);
    this.counted.delete(attempt.start.id);
    this.endedIds.push(attempt.start.id);
    this.removeEnded();
  }

  /** For a run that met an error. It counts, but a replay or a checkpoint could meet the error again. */
  salvage(attempt: Attempt): void {
    this.checkpoints.remove((line) => checkpointId(line) === attempt.start.id);
    this.enter(attempt);
  }

  /** Storage can come back while the player waits on one screen, as they are asked to. */
  frame(seconds: number): void {
    this.secondsSinceRetry += seconds;
    if (this.secondsSinceRetry >= RETRY_SECONDS) this.retry();
  }

  /** Tries again whatever could not be read or written. */
  retry(): void {
    this.secondsSinceRetry = 0;
    this.saveFile.retry();
    this.replays.retry(this.saveFile.data.runs);
    this.checkpoints.retry();
    this.removeEnded();
  }

  /** All but the latest are kept as they stood. Null if the host would not say. */
  cutOffRuns(): CutOffRuns | null {
    const lines = this.checkpoints.lines()?.filter((line) => !this.ownIds.includes(checkpointId(line)));
    if (!lines) return null;
    const awaitedLevelId = this.levelToLoadFor(lines[lines.length - 1] ?? '');
    if (awaitedLevelId) return { attempt: null, fault: null, awaitedLevelId };
    const readings = lines.map((line) => this.restored(line));
    const unfinished = readings.filter((reading): reading is Attempt => isAttempt(reading) && this.goesOn(reading));
    const attempt = unfinished.pop() ?? null;
    for (const older of unfinished) this.file(older);
    const needless = lines.filter((_, place) => {
      const reading = readings[place] ?? 'damaged';
      return isAttempt(reading) ? !this.goesOn(reading) : NEVER_RESTORED.includes(reading);
    });
    if (needless.length > 0) this.checkpoints.remove((line) => needless.includes(line));
    const faults = readings.filter((reading): reading is Fault => !isAttempt(reading));
    return { attempt, fault: faults.find((fault) => fault !== 'levelNotLoaded') ?? null };
  }

  private levelToLoadFor(line: string): number | undefined {
    const checkpoint = readCheckpoint(line);
    const isWaiting = !isFault(checkpoint) && this.campaign.levels.complete(checkpoint.start) === 'levelNotLoaded';
    return isWaiting ? levelIdOf(checkpoint.start) : undefined;
  }

  private restored(line: string): Attempt | Fault {
    const checkpoint = readCheckpoint(line);
    if (isFault(checkpoint)) return checkpoint;
    const setup = this.campaign.levels.complete(checkpoint.replay.setup);
    if (isLevelFault(setup)) return setup;
    const log = RunLog.of({ ...checkpoint.replay, setup });
    if (!log || log.run.isOver) return 'damaged';
    const { id, rival } = checkpoint.start;
    const counted = this.saveFile.data.runs.find((run) => run.id === id) ?? checkpoint.counted;
    if (counted) this.counted.set(id, counted);
    return { log, start: { ...checkpoint.start, ...setup, rival: rival && { ...rival, setup } } };
  }

  /** False if it never got going, or if it went further and only its checkpoint could not be cleared. */
  private goesOn(attempt: Attempt): boolean {
    const kept = this.counted.get(attempt.start.id);
    return attempt.log.run.step > 0 && !(kept && goesFurther(kept, keptRunOf(attempt)));
  }

  private newId(): number {
    const keptIds = this.saveFile.data.runs.map(({ id }) => id);
    const latestId = Math.max(
      0,
      ...keptIds,
      ...(this.checkpoints.lines() ?? []).map(checkpointId),
      ...this.ownIds.slice(-1),
    );
    const id = idAfter(latestId, this.platform.nowMs());
    this.ownIds.push(id);
    return id;
  }

  private removeEnded(): void {
    const { endedIds } = this;
    if (endedIds.length === 0 || !this.saveFile.isWritten) return;
    this.endedIds = [];
    this.checkpoints.remove((line) => endedIds.includes(checkpointId(line)));
  }

  private enter(attempt: Attempt): void {
    if (!counts(attempt)) return;
    const run = keptRunOf(attempt);
    const counted = this.counted.get(run.id);
    this.counted.set(run.id, run);
    const records = recordsBy((mode, difficulty) =>
      isRanked(run) && mode === run.mode && difficulty === run.difficulty ? run : NO_RECORD,
    );
    const callsign = FIRST_CALLSIGN + ((run.id + attempt.start.seed) % (LAST_CALLSIGN - FIRST_CALLSIGN + 1));
    this.saveFile.update((save) =>
      withRun({ ...withBest(save, { records }), callsign: save.callsign || callsign }, run, counted),
    );
  }

  /** A level that is not open yet earns nothing, so that a challenge cannot skip the campaign. */
  private enterLevel({ start, log: { run } }: Attempt): void {
    const { id: runId, level, difficulty, kind } = start;
    const { progress } = this.campaign;
    if (!level || !run.isOver || !progress.isOpen(level.id)) return;
    const isOnHard = difficulty === 'hard' && kind !== 'guest';
    progress.enter(level.id, { runId, stars: starsEarned(level, run), score: run.score, isOnHard });
  }

  private kindOf(setup: RunSetup, rival: Challenge | null, minute: number): RunKind {
    if (isDaily(setup, dayInChina(minute))) return 'daily';
    if (!rival) return 'plain';
    // Anyone can practise a day's sky, so it never stands beside the random ones. A friend's clock may be a day ahead.
    if (dayOfSky(setup, dayInChina(minute) + 1) !== undefined) return 'guest';
    return playsLike(setup, this.platform.profile.target) ? 'challenge' : 'guest';
  }

  private recordFor({ kind, mode, difficulty, minute, level }: Omit<RunStart, 'recordBefore'>): BestRecord {
    const { records, runs } = this.saveFile.data;
    if (level) return { ...NO_RECORD, score: this.campaign.progress.of(level.id).bestScore };
    if (kind === 'daily') return dailyBest(runs, dayInChina(minute)) ?? NO_RECORD;
    return kind === 'guest' ? NO_RECORD : recordOf(records, mode, difficulty);
  }
}

function counts({ start, log }: Attempt): boolean {
  return start.timing === 'standard' && log.isWorthKeeping;
}

function isAttempt(reading: Attempt | Fault): reading is Attempt {
  return typeof reading !== 'string';
}

function keptRunOf({ start, log }: Attempt): KeptRun {
  const { id, minute, kind, mode, difficulty, weapon, level } = start;
  const { score, seconds, bestShot } = log.run;
  const { kills, points } = bestShot ?? NO_HIT;
  const made = { ...log.counts, score, bestHit: { kills, points }, seconds: Math.floor(seconds) };
  return { id, minute, kind, mode, difficulty, weapon: weapon.name, ...made, ...(level && { levelId: level.id }) };
}
