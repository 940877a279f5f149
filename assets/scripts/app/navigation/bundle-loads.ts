import { clamp } from '../../core/field';
import type { ErrorLog } from '../../platform/error-log';
import { FIRST_BUNDLE } from './bundle-names';

/** A load that makes no progress for this long counts as failed. */
const STALL_SECONDS = 15;
/** A longer frame is a jump of the phone's clock, or a spell in the background. */
const LONGEST_FRAME_SECONDS = 0.5;
/** Of a load's progress, the share that stands for its download. Opening it is the rest. */
const FETCH_SHARE = 0.8;

/** A level's file as it came, which nothing has checked yet. */
export interface LevelFile {
  readonly name: string;
  readonly json: unknown;
}

/** `onProgress` runs from 0 to 1, and `done` gets an error or nothing. */
export type LoadStep = (name: string, onProgress: (share: number) => void, done: (error?: unknown) => void) => void;

export interface BundleSource {
  /** Downloads it, which costs no memory. Each call asks the host anew. */
  readonly fetch: LoadStep;
  /** Reads and decodes all that is in it. */
  readonly open: LoadStep;
  /** Frees what `open` brought. It can be opened again. */
  release(name: string): void;
  /** These two are for one that is open. */
  levelFilesIn(name: string): readonly LevelFile[];
  hasPicture(name: string, picture: string): boolean;
}

interface Load {
  /** What it has to do next. */
  step: 'fetch' | 'open' | null;
  state: 'idle' | 'busy' | 'failed';
  /** From 0 to 1. It never goes back. */
  progress: number;
  quietSeconds: number;
  tries: number;
  /** Its latest try has had no answer. */
  isOut: boolean;
}

/** Keeps track of how each bundle stands. */
export class BundleLoads {
  /** Goes up when a bundle has opened or been released. */
  changes = 0;
  private readonly loads = new Map<string, Load>();
  private busy: readonly string[] = [];

  /** With no source, as when the game runs without a scene, every bundle is there already. */
  constructor(
    private readonly source: BundleSource | null,
    private readonly errors: ErrorLog,
    private readonly reloadPage: () => void,
  ) {}

  has(name: string): boolean {
    return this.source === null || this.loads.get(name)?.step === null;
  }

  hasFailed(name: string): boolean {
    return this.loadOf(name).state === 'failed';
  }

  canOpen(name: string): boolean {
    const { step, state } = this.loadOf(name);
    return step === 'open' && state === 'idle';
  }

  progressOf(name: string): number {
    return this.loadOf(name).progress;
  }

  levelFilesIn(name: string): readonly LevelFile[] {
    return this.source?.levelFilesIn(name) ?? [];
  }

  hasPicture(name: string, picture: string): boolean {
    return this.source?.hasPicture(name, picture) ?? true;
  }

  /** These two do nothing if it is not at that step, or has failed. */
  fetch(name: string): void {
    this.start(name, 'fetch');
  }

  open(name: string): void {
    this.start(name, 'open');
  }

  /** Lets one that has failed be tried again. */
  forgive(name: string): void {
    if (this.hasFailed(name)) this.loadOf(name).state = 'idle';
  }

  /** In a browser, opening a bundle downloads its pictures, and the engine never asks twice for one that is still out. */
  retry(name: string): void {
    const { step, isOut } = this.loadOf(name);
    if (this.hasFailed(name) && step === 'open' && isOut) this.reloadPage();
    this.forgive(name);
  }

  /** Does nothing for one that is not open. */
  release(name: string): void {
    if (!this.source || !this.has(name)) return;
    Object.assign(this.loadOf(name), { step: 'open', progress: FETCH_SHARE });
    this.changes++;
    this.source.release(name);
  }

  frame(seconds: number): void {
    for (const name of this.busy) {
      const load = this.loadOf(name);
      load.quietSeconds += clamp(seconds, 0, LONGEST_FRAME_SECONDS);
      if (load.quietSeconds >= STALL_SECONDS) this.fail(name, new Error(`No progress for ${STALL_SECONDS} s.`));
    }
  }

  private loadOf(name: string): Load {
    let load = this.loads.get(name);
    if (!load)
      this.loads.set(
        name,
        (load = { step: 'fetch', state: 'idle', progress: 0, quietSeconds: 0, tries: 0, isOut: false }),
      );
    return load;
  }

  /** An earlier try that was given up may still come through, and then it counts. Its failure does not. */
  private start(name: string, step: 'fetch' | 'open'): void {
    const load = this.loadOf(name);
    if (!this.source || load.step !== step || load.state !== 'idle') return;
    const ownTry = ++load.tries;
    let ownShare = 0;
    load.isOut = true;
    const onProgress = (share: number): void => {
      if (load.step !== step || !(share > ownShare)) return;
      ownShare = Math.min(1, share);
      const progress = step === 'fetch' ? FETCH_SHARE * ownShare : FETCH_SHARE + (1 - FETCH_SHARE) * ownShare;
      load.progress = Math.max(load.progress, progress);
      this.setState(name, 'busy');
    };
    const done = (error?: unknown): void => {
      if (load.step !== step) return;
      load.isOut &&= ownTry !== load.tries;
      onProgress(error ? 0 : 1);
      // What a failed try still tells of its progress must not bring it back to life.
      ownShare = Infinity;
      if (error) return ownTry === load.tries ? this.fail(name, error) : undefined;
      load.step = step === 'fetch' ? 'open' : null;
      this.changes += Number(step === 'open');
      this.setState(name, 'idle');
      // The launch waits for this one alone, so it does not wait for a frame as well.
      if (name === FIRST_BUNDLE) this.open(name);
    };
    this.setState(name, 'busy');
    try {
      this.source[step](name, onProgress, done);
    } catch (error) {
      done(error);
    }
  }

  private fail(name: string, error: unknown): void {
    this.setState(name, 'failed');
    this.errors.note(`load ${name}`, error);
  }

  private setState(name: string, state: Load['state']): void {
    Object.assign(this.loadOf(name), { state, quietSeconds: 0 });
    this.busy = this.busy.filter((other) => other !== name).concat(state === 'busy' ? name : []);
  }
}
