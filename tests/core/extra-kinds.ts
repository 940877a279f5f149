// Loads the game afresh, with more kinds in its lists.
import { useTestData } from '../support/use-test-data';

jest.resetModules();

const kind = (id, health, behaviour, numbers = {}) => ({
  id,
  numbers: { health, radiusPx: 30, perBag: 0, ...numbers },
  ...behaviour,
});
const blastAt = ({ x, y }, power) => [{ kind: 'blast', blast: { x, y, power, radiusPx: 100 } }];

jest.requireActual('../../assets/scripts/core/meteors/all-meteors').METEOR_KINDS.push(
  kind('bomb', 1, { die: (target, _, { power }) => blastAt(target, power) }, { power: 3 }),
  kind('divider', 1, {
    die: ({ x, y }) => [-1, 1].map((drift) => ({ kind: 'spawn', spawn: { size: 'S', x, y, drift } })),
  }),
  kind('racer', 1, {}, { speed: 2 }),
  kind('weaver', 1, { path: ({ x, y }, ageSeconds) => ({ x: x + 10 * ageSeconds, y }) }),
  kind('wall', 6, { stopsBeam: () => true }),
  kind('mirror', 1, {
    missesOnLanding: 0,
    stopsBeam: () => true,
    hit: ({ health }, { power }) => ({
      effect: 'shrug',
      health,
      effects: [{ kind: 'beam', ray: { direction: { x: 1, y: 0 }, power, halfWidthPx: 4 } }],
    }),
  }),
  kind('echo', 1, { hit: (target) => ({ effect: 'shrug', health: 1, effects: blastAt(target, 1) }) }),
  kind('friend', 1, { missesOnLanding: -1, points: () => 0, die: () => [{ kind: 'miss' }] }),
);

const shed = ({ x, y }, ageSteps, { everySteps }) =>
  ageSteps % everySteps === 1 ? [{ size: 'S', x: x + 300, y }] : [];
const phases = [
  { id: 'shedding', lastsWhile: ({ health }) => health > 6, shed },
  { id: 'fleeing', path: ({ y }) => ({ x: 100, y }) },
];

jest
  .requireActual('../../assets/scripts/core/bosses/all-bosses')
  .BOSS_KINDS.push({ id: 'carrier', numbers: { everySteps: 120 }, phases });

useTestData(jest.requireActual('../support/editable-data').EDITABLE_DATA);
