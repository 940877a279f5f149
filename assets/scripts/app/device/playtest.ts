import type { Translate } from '../texts';

const FIRST_MS = 5 * 60_000;

/** What one person did since launch, for the owner's playtest. Their five minutes begin with their first run. */
export class Playtest {
  private firstRunMs: number | null = null;
  private readonly counts = { early: 0, later: 0, retries: 0, shares: 0, kills: 0 };

  constructor(private readonly nowMs: () => number) {}

  countRun(isRetry: boolean): void {
    const now = this.nowMs();
    this.firstRunMs ??= now;
    this.counts[now - this.firstRunMs < FIRST_MS ? 'early' : 'later']++;
    if (isRetry) this.counts.retries++;
  }

  countHit(kills: number): void {
    this.counts.kills = Math.max(this.counts.kills, kills);
  }

  countShare(): void {
    this.counts.shares++;
  }

  lines(text: Translate): string[] {
    return [text('playtestRuns', this.counts), text('playtestActs', this.counts)];
  }
}
