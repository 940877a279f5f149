import type { SpriteFrame } from 'cc';
import { SPACE_FLEET } from '../../app/themes/space-fleet';
import type { Theme } from '../../app/themes/theme';
import type { LoadedBundles } from '../bundles/loaded-bundles';

/** The picture THEME-PART in a mission's bundle. A theme that has none gets the first theme's, or else PART. */
export function missionFrame(bundles: LoadedBundles, theme: Theme, mission: string, part: string): SpriteFrame | null {
  const pictures = bundles.picturesIn(mission);
  return (
    pictures?.get(`${theme.name}-${part}`) ??
    pictures?.get(`${SPACE_FLEET.name}-${part}`) ??
    pictures?.get(part) ??
    null
  );
}
