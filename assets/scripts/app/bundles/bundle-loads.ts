import type { ErrorLog } from '../../platform/error-log';

/** A level's file as it came, which nothing has checked yet. */
export interface LevelFile {
  readonly name: string;
  readonly json: unknown;
}

/** Fetches a bundle and all that is in it. `onProgress` runs from 0 to 1, and `done` gets an error or nothing. */
export interface BundleSource {
  load(name: string, onProgress: (share: number) => void, done: (error?: unknown) => void): void;
  /** Frees what it brought. It can be loaded again. */
  release(name: string): void;
  /** Once it has loaded. */
  levelFilesIn(name: string): readonly LevelFile[];
}

export interface Load {
  stage: 'loading' | 'ready' | 'failed';
  /** From 0 to 1. It never goes back. */
  progress: number;
}

/** Keeps track of which bundles have been asked for, and how each stands. */
export class BundleLoads {
  private readonly loads = new Map<string, Load>();

  /** With no source, as when the game runs without a scene, every bundle is there already. */
  constructor(
    private readonly source: BundleSource | null,
    private readonly errors: ErrorLog,
  ) {}

  has(name: string): boolean {
    return this.source === null || this.loads.get(name)?.stage === 'ready';
  }

  levelFilesIn(name: string): readonly LevelFile[] {
    return this.source?.levelFilesIn(name) ?? [];
  }

  /** Starts it the first time, and after that gives the same load. */
  request(name: string): Load {
    return this.loads.get(name) ?? this.start(name);
  }

  /** Starts it again if it has failed. */
  retry(name: string): Load {
    const load = this.request(name);
    return load.stage === 'failed' ? this.start(name) : load;
  }

  /** Does nothing for one that is not there. */
  release(name: string): void {
    if (this.loads.get(name)?.stage !== 'ready') return;
    this.loads.delete(name);
    this.source?.release(name);
  }

  private start(name: string): Load {
    const load: Load = { stage: 'loading', progress: 0 };
    const onProgress = (share: number): void => {
      if (share > load.progress) load.progress = Math.min(1, share);
    };
    const done = (error?: unknown): void => {
      load.stage = error ? 'failed' : 'ready';
      if (error) this.errors.note(`load ${name}`, error);
    };
    this.loads.set(name, load);
    try {
      this.source?.load(name, onProgress, done);
    } catch (error) {
      done(error);
    }
    return load;
  }
}
