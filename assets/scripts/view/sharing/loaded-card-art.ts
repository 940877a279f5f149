import { Sprite } from 'cc';
import type { Node } from 'cc';
import { PLAIN_SKIN } from '../../app/campaign/rewards';
import type { CardArt } from '../../app/sharing/card-art';
import type { Theme } from '../../app/themes/theme';
import type { ViewContext } from '../common/GameView';
import { missionFrame } from '../missions/mission-frame';
import { pictureOf } from './frame-picture';

/** The very pictures that the field and the title show. `screens` holds the title. */
export function loadedCardArt(theme: Theme, { game, pictures, bundles }: ViewContext, screens: Node): CardArt {
  const set = pictures.of(theme, game.campaign.sceneSector);
  const logoName = `logo-${game.platform.language}`;
  const logo = screens.getComponentsInChildren(Sprite).find(({ spriteFrame }) => spriteFrame?.name === logoName);
  return {
    ground: set.ground,
    logo: pictureOf(logo?.spriteFrame),
    named: (name) => pictureOf(name === PLAIN_SKIN.picture ? set.domeOf(game.loadout.skin) : set.named(name)),
    ofMission: (mission, part) => pictureOf(missionFrame(bundles, theme, mission, part)),
  };
}
