// Where the game looks for things by name.
import { CAMPAIGN_BUNDLE, MENUS_BUNDLE, RESOURCES_BUNDLE } from '../../assets/scripts/app/bundles/bundle-names';
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { THEMES } from '../../assets/scripts/app/themes/all-themes';
import type { Theme } from '../../assets/scripts/app/themes/theme';
import { SECTORS } from '../../assets/scripts/core/campaign/sectors';

/** Those in assets/bundles that the game loads. */
export const SUBPACKAGES = [
  MENUS_BUNDLE,
  CAMPAIGN_BUNDLE,
  ...THEMES.flatMap(({ bundle }) => bundle ?? []),
  ...SECTORS.map(({ bundle }) => bundle),
  ...MISSION_KINDS.map(({ name }) => name),
];

export function themeFolder({ name, bundle }: Theme): string {
  return bundle === undefined ? `assets/${RESOURCES_BUNDLE}/${name}` : `assets/bundles/${bundle}/art`;
}
