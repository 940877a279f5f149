import type { RunEvent } from '../../assets/scripts/core/events';
import type { Meteor } from '../../assets/scripts/core/meteors/meteor';
import type { Run } from '../../assets/scripts/core/run';

const TWIN_ID_STEP = 10_000;

/**
 * Gives a run this many times its meteors and sparks, and leaves its course alone.
 * Each meteor gets twins in the same place, which go when it does, and each strike is shown as many times.
 */
export function crowd(run: Run, times: number): void {
  const advance = run.advance.bind(run);
  const twinsOf = (meteor: Meteor): Meteor[] =>
    Array.from({ length: times - 1 }, (_, place) => ({ ...meteor, id: meteor.id + (place + 1) * TWIN_ID_STEP }));
  const isOriginal = ({ id }: Meteor): boolean => id < TWIN_ID_STEP;
  const sweep = (): void => {
    const ids = new Set(run.meteors.filter(isOriginal).map(({ id }) => id));
    run.meteors.splice(0, Infinity, ...run.meteors.filter(({ id }) => ids.has(id % TWIN_ID_STEP)));
  };
  const multiply = (event: RunEvent): RunEvent[] => {
    if (event.kind === 'enter') {
      const twins = twinsOf(event.meteor);
      run.meteors.push(...twins);
      return [event, ...twins.map((meteor) => ({ ...event, meteor }))];
    }
    sweep();
    if (event.kind !== 'shot') return [event];
    const strikes = event.shot.strikes.filter(({ targetId }) => targetId < TWIN_ID_STEP);
    const kills = strikes.filter(({ effect }) => effect === 'kill').length;
    return [{ ...event, shot: { ...event.shot, kills, strikes: Array.from({ length: times }, () => strikes).flat() } }];
  };
  run.advance = (): readonly RunEvent[] => {
    run.misses = 0;
    const events = advance();
    return events.length === 0 ? events : events.flatMap(multiply);
  };
  // Twins that get past together must not end the run.
  Object.defineProperty(run, 'isOver', { value: false });
}
