const GAP_SECONDS = 0.07;
/** A long chain closes up, so that its last kill is not seen long after its shot. */
const LONGEST_CHAIN_SECONDS = 0.6;

/** How long after its shot a kill is seen and heard. `place` counts the shot's kills from 0. */
export function killDelaySeconds(place: number, kills: number): number {
  return place * Math.min(GAP_SECONDS, LONGEST_CHAIN_SECONDS / Math.max(1, kills - 1));
}
