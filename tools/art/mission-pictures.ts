// The side missions' pictures in a theme.
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { FIRST_BUNDLE, MENUS_BUNDLE } from '../../assets/scripts/app/navigation/bundle-names';
import type { Theme } from '../../assets/scripts/app/themes/theme';
import type { MissionArt } from '../missions/mission-tools';
import type { Artwork } from './canvas';
import { SHARP, solid } from './finish';

const EMBLEM = { width: 176, height: 176, detail: SHARP, bloomPx: 3 };

export function missionPicturesOf(theme: Theme): Artwork[] {
  return MISSION_KINDS.flatMap((kind) => {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the name is known only now
    const { pictures, emblem } = (require(`../missions/${kind.name}/pictures`) as { ART: MissionArt }).ART;
    const own = pictures(theme).map(({ part, ...rest }) => ({ ...rest, name: `${kind.name}/${theme.name}-${part}` }));
    // The menus are the same in every theme.
    if (theme.bundle !== FIRST_BUNDLE) return own;
    return [...own, { name: `${MENUS_BUNDLE}/${kind.name}/emblem`, render: () => solid(theme, EMBLEM, emblem(theme)) }];
  });
}
