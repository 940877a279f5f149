import fc from 'fast-check';
import { DataError } from '../../../assets/scripts/core/campaign/data-reader';
import { fingerprintOf, levelIdIn, seedOf } from '../../../assets/scripts/core/campaign/level-seed';
import { readLevel } from '../../../assets/scripts/core/campaign/read-level';
import { smallLevel } from '../../support/levels';

const wave = (changes) => ({ waves: [{ at: 0, rows: ['S'], ...changes }] });
const puzzle = (waves, changes = {}) => ({ type: 'puzzle', shots: 1, waves, ...changes });

test('rows are a picture of the wave, with the last row in front', () => {
  const [{ cells }] = readLevel(smallLevel(1, wave({ gap: 80, rows: ['M . V', '>'] }))).waves;
  expect(cells).toEqual([
    { kindId: 'M', acrossPx: -80, abovePx: 80 },
    { kindId: 'volatile', acrossPx: 80, abovePx: 80 },
    { kindId: 'prism', acrossPx: 0, abovePx: 0, arrowDegrees: 90 },
  ]);
});

test.each([
  [{ wavs: [] }, /^has "wavs", which is not one of id, name/],
  [{ id: 1024 }, /^id must be a number from 1 to 1023, and is 1024/],
  [{ name: { zh: '一二三四五六七', en: 'Long' } }, /^name.zh may have 6 characters at most, and has 7/],
  [{ weapon: 'sword' }, /^weapon must be one of laser, .*chain, and is "sword"/],
  [{ goal: { shots: 1, score: 5 } }, /^goal must have exactly one of/],
  [{ shots: 2 }, /^shots is only for a puzzle/],
  [{ type: 'boss' }, /^boss is missing. It must be one of carrier, swarm, warden, twins/],
  [wave({ rows: ['S', 'SM'] }), /^waves\[0\].rows\[1\] has "SM", which is no meteor/],
  [wave({ rows: ['constructor'] }), /has "constructor", which is no meteor/],
  [wave({ at: '3' }), /^waves\[0\].at must be a number from 0 to 120, and is "3"/],
  [wave({ x: 100, rows: ['S S S'] }), /^waves\[0\].rows would reach 30 px too far to the side/],
  [wave({ rows: ['P'] }), /^waves\[0\].arrow is missing/],
  [wave({ rows: ['O'] }), /^waves hold nothing to destroy/],
  [{ waves: Array(61).fill({ at: 0, rows: ['S'] }) }, /^waves must have from 1 to 60 entries, and has 61/],
  [{ waves: Array(51).fill({ at: 0, rows: ['S S S S'] }) }, /^waves may hold 200 meteors at most, and hold 204/],
  [
    puzzle([{ y: 300, rows: ['S'] }], { goal: { shots: 2 } }),
    /^goal of a puzzle must be a number of shots, from 1 to the 1/,
  ],
  [puzzle([4, 5].map((period) => ({ y: 300, sway: 50, period, rows: ['S'] }))), /must all have the same period/],
])('%j is refused, with the place and the cause', (changes, message) => {
  expect(() => readLevel(smallLevel(1, changes))).toThrow(message);
});

test('any JSON in any member is a level or a clear fault', () => {
  const names = ['id', 'name', 'tip', 'type', 'goal', 'waves', 'speed', 'at', 'rows', 'y', 'ring', 'sway', 'gap'];
  fc.assert(
    fc.property(fc.constantFrom(...names), fc.jsonValue(), fc.boolean(), (name, value, isInWave) => {
      try {
        expect(readLevel(smallLevel(1, isInWave ? wave({ [name]: value }) : { [name]: value })).waves).not.toEqual([]);
      } catch (error) {
        expect(error).toBeInstanceOf(DataError);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('the fingerprint changes with the rules of a level, and not with its words or its goal', () => {
  const print = (changes) => fingerprintOf(readLevel(smallLevel(7, changes)));
  const rules = [{}, { turrets: 2 }, { speed: 1.01 }, { weapon: 'chain' }, wave({ at: 0.1 }), wave({ rows: ['M'] })];
  expect(new Set(rules.map(print)).size).toBe(rules.length);
  expect(print({ name: { zh: '改', en: 'Other' }, goal: { score: 9 } })).toBe(print({}));
});

test("a level's seed is as links have it", () => {
  const seed = seedOf(readLevel(smallLevel(7)));
  expect([seed, levelIdIn(seed)]).toEqual([679254023, 7]);
});
