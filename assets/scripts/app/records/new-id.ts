/** When the clock is behind the latest id, it only spreads new ids over this many, so that two tabs' differ. */
const ID_SPREAD = 1_000_003;

/** An id for a run or a round. It is higher than the latest, whatever the clock does. */
export function idAfter(latestId: number, nowMs: number): number {
  const wholeMs = Math.floor(Math.abs(nowMs));
  return wholeMs > latestId ? wholeMs : latestId + 1 + (wholeMs % ID_SPREAD);
}
