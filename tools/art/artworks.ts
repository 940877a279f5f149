// Every picture that the project can draw, and where each goes.
import { MENUS_BUNDLE } from '../../assets/scripts/app/bundles/bundle-names';
import { MISSION_KINDS } from '../../assets/scripts/app/missions/missions';
import { THEMES } from '../../assets/scripts/app/themes/all-themes';
import { APOCALYPSE } from './apocalypse';
import { effectsOf, HUD_LIGHTS } from './effects';
import { figuresOf } from './theme-figures';
import { ICONS } from './icons';
import { INTERFACE } from './interface';
import { LOGOS } from './logo';
import { SPACE } from './space';
import type { Artwork } from './canvas';
import { previewOf } from './theme-previews';

const BUNDLES = [
  MENUS_BUNDLE,
  ...THEMES.flatMap(({ bundle }) => bundle ?? []),
  ...MISSION_KINDS.map(({ name }) => name),
];

/** Of two with one name the later counts, so a theme's own effect takes the place of the common one. */
const DRAWN = [...THEMES.flatMap((theme) => [...figuresOf(theme), ...effectsOf(theme)]), ...SPACE, ...APOCALYPSE];
const OF_THEMES = [...new Map(DRAWN.map((artwork) => [artwork.name, artwork])).values()];

export const ARTWORKS: readonly Artwork[] = [
  ...OF_THEMES,
  ...THEMES.map((theme) => previewOf(theme, OF_THEMES)),
  ...HUD_LIGHTS,
  ...INTERFACE,
  ...ICONS,
  ...LOGOS,
];

/** From the project's root, without the file's ending. */
export function pathOf({ name }: Artwork): string {
  const [folder = '', ...rest] = name.split('/');
  return BUNDLES.includes(folder) ? `assets/bundles/${folder}/art/${rest.join('/')}` : `assets/art/${name}`;
}

/** The first theme's effects also answer to field/NAME. */
export function artworkNamed(wanted: string): Artwork | undefined {
  const names = [wanted, ...['space', 'ui'].map((folder) => wanted.replace(/^field\//, `${folder}/`))];
  return names.map((name) => ARTWORKS.find((artwork) => artwork.name === name)).find(Boolean);
}
