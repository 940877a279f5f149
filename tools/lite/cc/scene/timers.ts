// What a component's `schedule` sets going.

export type TimerCallback = (elapsedSeconds: number) => unknown;

interface Timer {
  readonly callback: TimerCallback;
  intervalSeconds: number;
  /** 0 once it has passed. */
  delaySeconds: number;
  callsLeft: number;
  /** Null until the end of the frame in which it was set. */
  elapsedSeconds: number | null;
}

const byOwner = new Map<object, { isPaused: boolean; timers: Timer[] }>();

/** Setting a callback again changes only its interval. */
export function addTimer(owner: object, wanted: Omit<Timer, 'elapsedSeconds'>): void {
  const entry = byOwner.get(owner) ?? { isPaused: false, timers: [] };
  const same = entry.timers.find(({ callback }) => callback === wanted.callback);
  if (same) same.intervalSeconds = wanted.intervalSeconds;
  else entry.timers.push({ ...wanted, elapsedSeconds: null });
  byOwner.set(owner, entry);
}

export function removeTimers(owner: object, matches: (timer: Timer) => boolean = () => true): void {
  const entry = byOwner.get(owner);
  if (!entry) return;
  entry.timers = entry.timers.filter((timer) => !matches(timer));
  if (entry.timers.length === 0) byOwner.delete(owner);
}

export function pauseTimers(owner: object, isPaused: boolean): void {
  const entry = byOwner.get(owner);
  if (entry) entry.isPaused = isPaused;
}

export function runTimers(frameSeconds: number): void {
  if (byOwner.size === 0) return;
  byOwner.forEach((entry, owner) => {
    if (entry.isPaused) return;
    // The list is read again for each, since a callback can remove those after it.
    for (const timer of entry.timers) if (entry.timers.includes(timer)) advance(owner, timer, frameSeconds);
  });
}

function advance(owner: object, timer: Timer, frameSeconds: number): void {
  const isNew = timer.elapsedSeconds === null;
  const elapsedSeconds = timer.elapsedSeconds === null ? 0 : timer.elapsedSeconds + frameSeconds;
  timer.elapsedSeconds = elapsedSeconds;
  if (isNew || elapsedSeconds < (timer.delaySeconds || timer.intervalSeconds)) return;
  // As in the engine, time past a delay is carried over, and time past an interval is dropped.
  timer.elapsedSeconds = timer.delaySeconds > 0 ? elapsedSeconds - timer.delaySeconds : 0;
  timer.delaySeconds = 0;
  try {
    timer.callback.call(owner, elapsedSeconds);
  } finally {
    if (--timer.callsLeft === 0) removeTimers(owner, (other) => other === timer);
  }
}
