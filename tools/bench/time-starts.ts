import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { median } from '../median';
import { traced } from './cpu-trace';
import type { Start } from './page/probe';
import { ProbedPage } from './probed-page';
import type { Entrant } from './probed-page';

/** For the last page to finish closing and the new one opening, which would else be timed as loading. */
const QUIET_MS = 700;

export interface StartTimes extends Omit<Start, 'isThisGame'> {
  /** The main thread's CPU time up to each of those two moments. */
  readonly firstDrawCpuMs: number;
  readonly sceneCpuMs: number;
}

/** The medians of so many cold starts of each build, which take turns. One more turn first only warms up the machine. */
export async function timeStarts(browser: Browser, entrants: readonly Entrant[], loads: number): Promise<StartTimes[]> {
  const [starts, cpuTimes] = await traced(browser, async () => {
    const made = entrants.map((): (Start & { page: ProbedPage })[] => []);
    for (let turn = 0; turn <= loads; turn++) {
      for (const [place, entrant] of entrants.entries()) {
        const page = await ProbedPage.blank(browser, entrant);
        await sleep(QUIET_MS);
        const start = await page.load();
        await page.close();
        if (turn > 0) made[place]?.push({ ...start, page });
      }
    }
    return made;
  });
  return starts.map((own) => ({
    firstDrawMs: median(own.map(({ firstDrawMs }) => firstDrawMs)),
    sceneMs: median(own.map(({ sceneMs }) => sceneMs)),
    splashMs: own[0]?.splashMs ?? 0,
    firstDrawCpuMs: median(own.flatMap(({ page }) => cpuTimes(page.labelOf('first draw')))),
    sceneCpuMs: median(own.flatMap(({ page }) => cpuTimes(page.labelOf('scene')))),
  }));
}
