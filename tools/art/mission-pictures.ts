// The side missions' pictures in a theme.
import { MENUS_BUNDLE } from '../../assets/scripts/app/bundles/bundle-names';
import { pixelate } from '../../assets/scripts/app/drawing/pixelate';
import type { Theme } from '../../assets/scripts/app/themes/theme';
import { MISSION_TOOLS } from '../missions/mission-tools';
import type { MissionPicture } from '../missions/mission-tools';
import { figure } from './canvas';
import type { Artwork } from './canvas';

export function missionPicturesOf({ name, bundle, palette, pixelPx }: Theme): Artwork[] {
  const drawn = ({ width, height, draw, pixel = 1.5 }: MissionPicture, fullName: string): Artwork => ({
    name: fullName,
    render: () => figure(width, height, pixelate(draw({ x: width / 2, y: height / 2 }), pixelPx * pixel)),
  });
  return MISSION_TOOLS.flatMap(({ kind, pictures }) =>
    pictures(palette).flatMap((picture) => [
      drawn(picture, `${kind.name}/${name}-${picture.part}`),
      ...(picture.isOnTile && bundle === undefined
        ? [drawn(picture, `${MENUS_BUNDLE}/${kind.name}/${picture.part}`)]
        : []),
    ]),
  );
}
