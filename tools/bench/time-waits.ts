import type { Browser } from 'playwright-core';
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { median } from '../median';
import { traced } from './cpu-trace';
import type { History } from './histories';
import { ProbedPage } from './probed-page';
import type { Entrant } from './probed-page';

const SIZES = ['small', 'large'] as const;

type Size = (typeof SIZES)[number];

export type Histories = Readonly<Record<Size, History>>;

/** By each wait's name, the main thread's CPU time in milliseconds. */
export type Waits = Record<string, Record<Size, number>>;

interface Tour {
  readonly entrant: Entrant;
  readonly size: Size;
  readonly page: ProbedPage;
  readonly names: readonly string[];
}

async function takeTour(browser: Browser, entrant: Entrant, size: Size, history: History): Promise<Tour> {
  const page = await ProbedPage.blank(browser, entrant);
  const { isThisGame } = await page.load(history.storage);
  const plan = { cutOff: history.cutOff, missions: MISSION_KINDS.map(({ name }) => name) };
  const names = isThisGame ? await page.call('wait', plan) : [];
  await page.close();
  return { entrant, size, page, names };
}

/** The medians of so many tours of each build, which take turns. Null for another game. */
export async function timeWaits(
  browser: Browser,
  entrants: readonly Entrant[],
  histories: Histories,
  turns: number,
): Promise<(Waits | null)[]> {
  const [tours, cpuTimes] = await traced(browser, async () => {
    const taken: Tour[] = [];
    const isOtherGame = (own: Entrant): boolean => taken.some(({ entrant, names }) => entrant === own && !names[0]);
    for (let turn = 0; turn < turns; turn++)
      for (const size of SIZES)
        for (const entrant of entrants)
          if (!isOtherGame(entrant)) taken.push(await takeTour(browser, entrant, size, histories[size]));
    return taken;
  });
  return entrants.map((entrant) => {
    const own = tours.filter((tour) => tour.entrant === entrant);
    const timeOf = (name: string, wanted: Size): number =>
      median(own.filter(({ size }) => size === wanted).flatMap(({ page }) => cpuTimes(page.labelOf(name))));
    const waits = own[0]?.names.map((name) => [name, { small: timeOf(name, 'small'), large: timeOf(name, 'large') }]);
    return waits?.length ? (Object.fromEntries(waits) as Waits) : null;
  });
}
