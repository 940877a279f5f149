import fc from 'fast-check';
import { opacityOver, overlap, patchesOfTargets, WORD_AREA } from '../../../assets/scripts/app/play/clear-spots';
import { effectsOfShot } from '../../../assets/scripts/app/play/effects-of-shots';
import { CHIP_SPARKS, fansOf, KILL_SPARKS } from '../../../assets/scripts/app/play/field-effect';
import { WordPlaces } from '../../../assets/scripts/app/play/word-places';
import { translator } from '../../../assets/scripts/app/text/texts';
import { SPACE_FLEET } from '../../../assets/scripts/app/themes/space-fleet';
import { L, M, meteorAt, shoot, stagedRun, XL } from '../../support/runs';

const STYLE = { palette: SPACE_FLEET.palette, text: translator('zh') };
const convoy = () => [meteorAt('S', 360, 700), meteorAt('M', 360, 600), meteorAt('L', 360, 480)];
const effectsOf = (meteors, { holdMs }) => effectsOfShot(shoot(stagedRun(meteors), holdMs), STYLE);
const ofKind = (effects, wanted) => effects.filter(({ kind }) => kind === wanted);

test('each kill of a shot bursts after the last, with a count that grows', () => {
  const effects = effectsOf(convoy(), XL);
  const bursts = ofKind(effects, 'fire');
  expect(bursts.map(({ delaySeconds }) => delaySeconds)).toEqual([0, 0.07, 0.14]);
  const counts = ofKind(effects, 'words').filter(({ text }) => text.endsWith('颗'));
  expect(counts.map(({ text, delaySeconds }) => [text, delaySeconds])).toEqual([
    ['一击3颗', 0.14],
    ['2颗', 0.07],
  ]);
  // The last has the first choice of place, is the largest, and is the one that stays.
  const [last, passing] = counts;
  expect([effects[0], last.scale > passing.scale, last.lifeShare > 2 * passing.lifeShare]).toEqual([last, true, true]);
});

test('only XL lights the whole field', () => {
  const isLit = (tier) => ofKind(effectsOf([], tier), 'beam')[0].lightsField;
  expect([M, L, XL].map(isLit)).toEqual([false, false, true]);
});

test('armour flies off a meteor that has any', () => {
  const scrapsOff = (size) => ofKind(effectsOf([meteorAt(size, 360, 600)], M), 'scraps').length;
  expect(['S', 'M', 'L'].map(scrapsOff)).toEqual([0, 1, 1]);
});

test('the pictures of sparks add up to 18 for a kill and 8 for a chip', () => {
  expect([KILL_SPARKS, CHIP_SPARKS].map(fansOf)).toEqual([
    [6, 6, 6],
    [4, 4],
  ]);
});

test('floating texts stay in the field, off each other and off the meteors', () => {
  const point = { x: fc.integer({ min: -100, max: 820 }), y: fc.integer({ min: -100, max: 1400 }) };
  const wanted = fc.record({ ...point, halfWidthPx: fc.integer({ min: 20, max: 200 }), halfHeightPx: fc.constant(36) });
  fc.assert(
    fc.property(
      fc.array(wanted, { minLength: 1, maxLength: 14 }),
      fc.array(fc.record(point), { maxLength: 5 }),
      (texts, spots) => {
        const run = stagedRun(spots.map(({ x, y }) => meteorAt('L', x, y)));
        const [places, taken] = [new WordPlaces(), patchesOfTargets(run, 0)];
        const placed = texts.flatMap((text) => places.take(text, run, 0, 1) ?? []);
        expect(placed.length).toBeGreaterThan(0);
        for (const patch of placed) {
          expect(taken.filter((other) => overlap(patch, other))).toEqual([]);
          expect(Math.abs(patch.x - 360) + patch.halfWidthPx).toBeLessThan(360);
          expect(patch.y - patch.halfHeightPx).toBeGreaterThanOrEqual(WORD_AREA.topY);
          taken.push(patch);
        }
      },
    ),
    { seed: 15, numRuns: 60 },
  );
});

test('a place is free again once its text has gone', () => {
  const [places, wanted] = [new WordPlaces(), { x: 360, y: 600, halfWidthPx: 60, halfHeightPx: 30 }];
  const rows = [0, 0.5, 1.1].map((seconds) => places.take(wanted, undefined, seconds, 1).y);
  expect(rows).toEqual([600, 528, 600]);
});

test('a gauge that cannot move fades as a meteor comes behind it', () => {
  const gauge = { x: 360, y: 980, halfWidthPx: 190, halfHeightPx: 40 };
  expect([600, 880, 980].map((y) => opacityOver(gauge, stagedRun([meteorAt('S', 360, y)])))).toEqual([1, 0.625, 0.25]);
});
