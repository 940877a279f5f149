import type { Store } from '../../platform/contracts';
import type { Replay } from '../runs/replay';
import { hasPrefix, REPLAY, replayCode, replayPrefix } from './replay-format';

export const REPLAYS_KEY = 'charge-volley.replays';
const MOST_STORED_CHARS = 150_000;

type RunName = Pick<Replay, 'id' | 'score'>;

/**
 * The stored replays, oldest first, one code to a line, so that damage costs only the line that it is in.
 * A line is never dropped but to make room, whether or not this version can read it.
 */
export class ReplayStore {
  private unwritten: string[] = [];

  constructor(private readonly store: Store) {}

  /** Reads the store as it is now. Gives a way to find a run's code in it. */
  browse(): (run: RunName) => string | undefined {
    const lines = (this.read() ?? []).concat(this.unwritten);
    return (run) => {
      const prefix = replayPrefix(run);
      return lines.filter((line) => hasPrefix(line, prefix)).pop();
    };
  }

  /**
   * To make room the oldest go first, but each list of `spared` runs only after those outside it.
   * A replay that cannot be written waits for the next.
   */
  add(replay: Replay, spared: readonly (readonly RunName[])[]): void {
    const code = replayCode(replay);
    if (code.length > REPLAY.mostChars) return;
    const prefixes = spared.map((runs) => runs.map(replayPrefix));
    this.unwritten = fitted(this.unwritten.concat(code), prefixes);
    const stored = this.read();
    if (stored && this.store.write(REPLAYS_KEY, fitted(stored.concat(this.unwritten), prefixes).join('\n')))
      this.unwritten = [];
  }

  /** Null if the host would not say. */
  private read(): string[] | null {
    const stored = this.store.read(REPLAYS_KEY);
    if (stored.kind === 'failed') return null;
    return stored.kind === 'text' ? (stored.text.slice(-2 * MOST_STORED_CHARS).match(/[A-Za-z0-9]+/g) ?? []) : [];
  }
}

/** The newest line always stays. */
function fitted(lines: readonly string[], sparedPrefixes: readonly (readonly string[])[]): string[] {
  let chars = lines.reduce((sum, line) => sum + line.length + 1, 0);
  const dropOldest = (from: readonly string[], spared: readonly string[]): string[] =>
    from.filter((line, place) => {
      const goes =
        chars > MOST_STORED_CHARS && place < from.length - 1 && !spared.some((prefix) => hasPrefix(line, prefix));
      if (goes) chars -= line.length + 1;
      return !goes;
    });
  return dropOldest(sparedPrefixes.reduce(dropOldest, lines), []);
}
