import { warningsOf } from '../../../assets/scripts/app/meteors/warnings';
import { effectsOfShot } from '../../../assets/scripts/app/play/effects-of-shots';
import { translator } from '../../../assets/scripts/app/text/texts';
import { SPACE_FLEET } from '../../../assets/scripts/app/themes/space-fleet';
import { traceShotAt } from '../../../assets/scripts/core/shot/tracer';
import { runOfLevel } from '../../support/levels';

function shotAt(rows, tier) {
  const { run } = runOfLevel({
    type: 'puzzle',
    shots: 1,
    waves: [
      { y: 700, rows },
      { x: 40, y: 950, rows: ['S'] },
    ],
  });
  run.advance();
  return traceShotAt(run.meteors, { x: 360, y: 0 }, run.tuning.tiers[tier], run.tuning, run.weapon);
}

test.each([
  [['A'], 1, ['mark-blocked']],
  [['A'], 2, []],
  [['B'], 2, ['mark-heal']],
  [['X'], 1, ['mark-split']],
  [['X'], 2, []],
  [['. V O'], 0, ['mark-danger']],
  [['>'], 0, []],
])('the preview of %j at tier %i warns with %j', (rows, tier, pictures) => {
  expect(warningsOf(shotAt(rows, tier)).map(({ picture }) => picture)).toEqual(pictures);
});

test('a long chain is counted in a few steps, and gives its points once', () => {
  const shot = shotAt(Array(6).fill('V V V V V'), 0);
  const effects = effectsOfShot(shot, { palette: SPACE_FLEET.palette, text: translator('en') });
  const words = effects
    .filter(({ kind }) => kind === 'words')
    .sort((a, b) => a.delaySeconds - b.delaySeconds)
    .map(({ text }) => text);
  expect(words).toEqual(['5', '10', '15', '20', '25', '30 IN ONE', `+${shot.points.toLocaleString('en-US')}`]);
});
