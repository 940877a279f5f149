/** When the clock is behind the latest id, it only spreads new ids over this many, so that two tabs' differ. */
const ID_SPREAD = 1_000_003;

/** An id for a run or a round. It is higher than the latest, whatever the clock does. */
export function idAfter(latestId: number, nowMs: number): number {
  const wholeMs = Math.floor(Math.abs(nowMs));
  const clock = wholeMs % ID_SPREAD;
  // Squared, or two tabs' steps at evenly spaced times could add up to the same id.
  return wholeMs > latestId ? wholeMs : latestId + 1 + ((clock * clock) % ID_SPREAD);
}
