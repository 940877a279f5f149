import { BEAM_COLOURS, SKINS } from '../../../assets/scripts/app/progress/rewards';
import { startCampaign, winFirstLevels } from '../../support/campaign';
import { namingArt, picturesOn } from '../../support/card-art';

test('the card has the skin and the beam colour that the player wears', () => {
  const { game } = startCampaign();
  const [skin, beamColour] = [SKINS[1], BEAM_COLOURS[1]];
  const shown = () => {
    const card = game.sharer.card();
    return [picturesOn(card).includes(skin.picture), card.picture.marks.some(({ paint }) => paint === beamColour.core)];
  };
  game.sharer.artOf = namingArt;
  winFirstLevels(game, 10, 3);
  expect(shown()).toEqual([false, false]);
  for (const reward of [skin, beamColour]) game.loadout.wear(reward);
  expect(shown()).toEqual([true, true]);
});
