import type { Browser } from 'playwright-core';
import { UserError } from '../fault';
import { CLOSING, OPENING } from './marks';

export interface TraceEvent {
  /** In microseconds, of the wall's clock and of the thread's own CPU time. */
  readonly ts: number;
  readonly tts?: number;
  readonly args?: { readonly data?: { readonly message?: unknown } };
}

/** Gives the main thread's CPU time in each span with this label, in milliseconds and in order. */
export type CpuTimes = (label: string) => number[];

export function cpuTimesIn(events: readonly TraceEvent[]): CpuTimes {
  const [openedUs, spans] = [new Map<string, number>(), new Map<string, number[]>()];
  for (const { tts, args } of events.toSorted((a, b) => a.ts - b.ts)) {
    const mark = args?.data?.message;
    if (typeof mark !== 'string' || tts === undefined) continue;
    if (mark.startsWith(OPENING)) openedUs.set(mark.slice(OPENING.length), tts);
    if (!mark.startsWith(CLOSING)) continue;
    const label = mark.slice(CLOSING.length);
    const own = spans.get(label) ?? [];
    own.push((tts - (openedUs.get(label) ?? NaN)) / 1000);
    spans.set(label, own);
  }
  return (label) => {
    const own = spans.get(label);
    if (!own) throw new UserError(`This browser's trace has no CPU time for "${label}".`);
    return own;
  };
}

export async function traced<T>(browser: Browser, work: () => Promise<T>): Promise<[T, CpuTimes]> {
  await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
  const result = await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  return [result, cpuTimesIn(traceEvents.filter(({ args }) => args?.data?.message !== undefined))];
}
