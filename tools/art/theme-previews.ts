// The armoury shows each theme in one small picture, so that no theme's bundle has to load for it.
import { MENUS_BUNDLE } from '../../assets/scripts/app/navigation/bundle-names';
import { SPACE_FLEET } from '../../assets/scripts/app/themes/space-fleet';
import type { Theme } from '../../assets/scripts/app/themes/theme';
import { sketch } from './canvas';
import type { Artwork } from './canvas';

const [WIDTH, HEIGHT] = [366, 192];
/** Back to front: each picture's centre, from the preview's, and its width. */
const PARTS = [
  { part: 'sky', x: 0, y: 0, width: WIDTH },
  { part: 'ground', x: 0, y: 105, width: 560 },
  { part: 'barrel-laser', x: 0, y: 30, width: 64 },
  { part: 'turret-dome', x: 0, y: 62, width: 96 },
  { part: 'meteor-s', x: -40, y: -56, width: 56 },
  { part: 'meteor-m', x: -122, y: -22, width: 80 },
  { part: 'meteor-l', x: 108, y: -36, width: 104 },
];

export function previewOf({ name }: Theme): Artwork {
  return {
    name: `${MENUS_BUNDLE}/theme-${name}`,
    async render(load) {
      const images = await Promise.all(
        PARTS.map(async ({ part }) => (await load(`${name}/${part}`)) ?? load(`${SPACE_FLEET.name}/${part}`)),
      );
      return sketch(WIDTH, HEIGHT, (pen) => {
        pen.imageSmoothingQuality = 'high';
        PARTS.forEach(({ x, y, width }, place) => {
          const image = images[place];
          if (!image) return;
          const height = (width * image.height) / image.width;
          pen.drawImage(image, x - width / 2, y - height / 2, width, height);
        });
      });
    },
  };
}
