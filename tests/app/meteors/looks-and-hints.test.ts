import { meteorLookOf } from '../../../assets/scripts/app/meteors/all-looks';
import { hintFor } from '../../../assets/scripts/app/meteors/hints';
import { picturesOfMeteor } from '../../../assets/scripts/app/meteors/meteor-look';
import { translator } from '../../../assets/scripts/app/text/texts';
import { THEMES } from '../../../assets/scripts/app/themes/all-themes';
import { Run } from '../../../assets/scripts/core/run';
import { TUNING } from '../../../assets/scripts/core/tuning';
import { tierWithPower } from '../../../assets/scripts/core/turret/tiers';
import { NORMAL } from '../../support/runs';

const text = translator('en');

test.each(THEMES)('in $name, a meteor has the colour of the tier that kills it', ({ palette }) => {
  for (const size of ['S', 'M', 'L']) {
    const tier = tierWithPower(TUNING.meteors[size].health, TUNING);
    expect(meteorLookOf(size).colour(palette)).toBe(palette.tiers[tier.name]);
  }
});

test('a meteor has one of three shapes, loses its armour as it is hurt, and can do with one picture', () => {
  const look = meteorLookOf('L');
  expect([3, 4, -5].map((id) => picturesOfMeteor(look, id, 1)[0])).toEqual(['meteor-l', 'meteor-l-2', 'meteor-l-3']);
  expect(picturesOfMeteor(look, 1, 3 / 6)).toEqual(['meteor-l-hurt-1', 'meteor-l-2', 'meteor-l']);
  expect(picturesOfMeteor(look, 1, 2 / 6)[0]).toBe('meteor-l-hurt-2');
});

test('a convoy has a hint until the player has destroyed three with one shot', () => {
  const run = new Run({ seed: 1, pace: NORMAL, tuning: TUNING });
  while (run.meteors.filter(({ convoy }) => convoy).length < 2) run.advance();
  expect(hintFor(run, null, 2, text).words).toBe(text('hold', { tier: 'L' }));
  expect(hintFor(run, null, 3, text)).toBeUndefined();
});

test('a boss has a hint in each phase until the player has done what it says', () => {
  const wordsFor = (shields, health) => {
    const boss = { size: 'boss', shields, maxShields: 3, health, maxHealth: 24 };
    return hintFor({ fight: { boss }, meteors: [], tuning: TUNING }, null, 0, text)?.words;
  };
  expect([wordsFor(3, 24), wordsFor(2, 24), wordsFor(0, 24), wordsFor(0, 18)]).toEqual([
    'Only L or more breaks a shield',
    undefined,
    'Shields down. Fire!',
    undefined,
  ]);
});
