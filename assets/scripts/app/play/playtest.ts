import type { Platform } from '../../platform/contracts';
import { CodeReader, isFault, writeCode } from '../formats/code';
import type { CodeKind } from '../formats/code';
import type { TapedRun } from '../runs/taped-run';
import type { Translate } from '../text/texts';

const KEY = 'charge-volley.playtest';
const PLAYTEST: CodeKind = { name: 'playtest', format: 1, mostChars: 128 };
const FIRST_MS = 5 * 60_000;
const NOBODY = { firstRunMs: 0, early: 0, later: 0, retries: 0, shares: 0, kills: 0 };
const NAMES = Object.keys(NOBODY) as (keyof typeof NOBODY)[];

/** What one person has done, for the owner's playtest. It is stored, since the host may close the game while they share. */
export class Playtest {
  private counts = { ...NOBODY };
  /** The run that has begun, until it has gone far enough to count. */
  private pending: { readonly ms: number; readonly isRetry: boolean } | null = null;

  constructor(private readonly platform: Pick<Platform, 'store' | 'nowMs'>) {
    const stored = platform.store.read(KEY);
    const reader = new CodeReader(PLAYTEST, stored.kind === 'text' ? stored.text : '');
    for (const name of NAMES) this.counts[name] = reader.number();
    if (isFault(reader.finish(null))) this.counts = { ...NOBODY };
  }

  begin(isRetry: boolean): void {
    this.pending = { ms: Math.max(1, Math.floor(this.platform.nowMs())), isRetry };
    if (this.counts.firstRunMs === 0) this.counts.firstRunMs = this.pending.ms;
  }

  /** Call after each step. A run counts when the records would keep it. */
  follow(taped: TapedRun): void {
    const { counts, pending } = this;
    const kills = taped.run.bestShot?.kills ?? 0;
    if (!(pending ? taped.isWorthKeeping : kills > counts.kills)) return;
    if (pending) counts[pending.ms - counts.firstRunMs < FIRST_MS ? 'early' : 'later']++;
    if (pending?.isRetry) counts.retries++;
    counts.kills = Math.max(counts.kills, kills);
    this.pending = null;
    this.store();
  }

  countShare(): void {
    this.counts.shares++;
    this.store();
  }

  lines(text: Translate): string[] {
    return [text('playtestRuns', this.counts), text('playtestActs', this.counts)];
  }

  private store(): void {
    const numbers = NAMES.map((name) => this.counts[name]);
    this.platform.store.write(KEY, writeCode(PLAYTEST, numbers));
  }
}
