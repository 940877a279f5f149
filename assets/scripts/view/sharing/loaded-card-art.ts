import type { SpriteFrame } from 'cc';
import { PLAIN_SKIN } from '../../app/progress/rewards';
import type { CardArt } from '../../app/sharing/card-art';
import type { Theme } from '../../app/themes/theme';
import type { ViewContext } from '../common/GameView';
import { missionFrame } from '../missions/mission-frame';
import { pictureOf } from './frame-picture';

/** The very pictures that the field and the title show. */
export function loadedCardArt(
  theme: Theme,
  { game, pictures, bundles }: ViewContext,
  logo: SpriteFrame | null,
): CardArt {
  const [set, { sheets }] = [pictures.of(theme, game.campaign.sceneSector), pictures];
  return {
    ground: set.ground,
    logo: pictureOf(logo, sheets),
    named: (name) => pictureOf(name === PLAIN_SKIN.picture ? set.domeOf(game.loadout.skin) : set.named(name), sheets),
    ofMission: (mission, part) => pictureOf(missionFrame(bundles, theme, mission, part), sheets),
  };
}
