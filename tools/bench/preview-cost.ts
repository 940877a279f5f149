// How the aim preview's cost grows with a chain reaction.
import { VOLATILE } from '../../assets/scripts/core/meteors/volatile';
import { traceShotAt } from '../../assets/scripts/core/shot/tracer';
import { newMeteor } from '../../assets/scripts/core/sky/motion';
import { TUNING } from '../../assets/scripts/core/tuning';
import { LASER } from '../../assets/scripts/core/weapons/laser';
import { median } from '../median';

const COLUMNS = 6;
const PITCH_PX = 100;
const TRACES = 200;
const ROUNDS = 9;

/** Of one preview, in this process, of a shot that sets off so many volatile meteors. They reach above the field. */
export function previewMs(count: number): number {
  const meteors = Array.from({ length: count }, (_, place) => {
    const at = { x: 110 + PITCH_PX * (place % COLUMNS), y: 900 - PITCH_PX * Math.floor(place / COLUMNS) };
    return newMeteor(
      { ...at, size: VOLATILE.id },
      { id: place + 1, convoy: null, entryStep: 0, entryFallPx: 0 },
      TUNING,
    );
  });
  const trace = (): number => traceShotAt(meteors, { x: 310, y: 900 }, TUNING.tiers[0], TUNING, LASER).kills;
  if (trace() !== count) throw new Error(`The chain reaction took ${trace()} of ${count} meteors.`);
  return median(
    Array.from({ length: ROUNDS }, () => {
      const fromMs = performance.now();
      for (let done = 0; done < TRACES; done++) trace();
      return (performance.now() - fromMs) / TRACES;
    }),
  );
}
