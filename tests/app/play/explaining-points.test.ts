import { effectsOfShot } from '../../../assets/scripts/app/play/effects-of-shots';
import { translator } from '../../../assets/scripts/app/text/texts';
import { SPACE_FLEET } from '../../../assets/scripts/app/themes/space-fleet';
import { L, M, meteorAt, S, shoot, stagedRun, XL } from '../../support/runs';

const STYLE = { palette: SPACE_FLEET.palette, text: translator('zh') };

test.each([
  ['S', S, ['+50']],
  ['S', M, ['+150', '蓄力×3']],
  ['S', XL, ['+600', '蓄力×12']],
  ['M', L, ['+600', '蓄力×4']],
  ['L', L, ['+300']],
])('a kill says what its charge multiplied the points by (%s, %#)', (size, { holdMs }, words) => {
  const effects = effectsOfShot(shoot(stagedRun([meteorAt(size, 360, 600)]), holdMs), STYLE);
  expect(effects.flatMap((effect) => (effect.kind === 'words' ? effect.text : []))).toEqual(words);
});
