// The armoury shows each theme in one small picture, so that no theme's bundle has to load for it.
import { createCanvas } from '@napi-rs/canvas';
import type { Canvas } from '@napi-rs/canvas';
import { MENUS_BUNDLE } from '../../assets/scripts/app/bundles/bundle-names';
import { channelsOf } from '../../assets/scripts/app/drawing/colour';
import { meteorLookOf } from '../../assets/scripts/app/meteors/all-looks';
import { tintOfMeteor } from '../../assets/scripts/app/meteors/meteor-look';
import { SPACE_FLEET } from '../../assets/scripts/app/themes/space-fleet';
import type { Theme } from '../../assets/scripts/app/themes/theme';
import { rounded, sketch } from './canvas';
import type { Artwork } from './canvas';

const [WIDTH, HEIGHT] = [366, 192];
const GROUND_HEIGHT = 114;
/** From the middle. */
const ROCKS = [
  { size: 'S', x: -108, y: -33, side: 54 },
  { size: 'M', x: -15, y: -48, side: 75 },
  { size: 'L', x: 99, y: -33, side: 99 },
] as const;

export function previewOf({ name, palette }: Theme, artworks: readonly Artwork[]): Artwork {
  const canvasOf = (part: string, tint = '#ffffff'): Canvas => {
    const [own, first] = [name, SPACE_FLEET.name].map((theme) =>
      artworks.find((artwork) => artwork.name === `${theme}/${part}`),
    );
    const pixels = (own ?? first)?.render();
    const canvas = createCanvas(pixels?.width ?? 1, pixels?.height ?? 1);
    const image = canvas.getContext('2d').createImageData(canvas.width, canvas.height);
    const factors = [...channelsOf(tint), 255];
    image.data.set(pixels?.rgba.map((value, at) => (value * (factors[at % 4] ?? 255)) / 255) ?? []);
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas;
  };
  return {
    name: `${MENUS_BUNDLE}/theme-${name}`,
    render: () =>
      sketch(WIDTH, HEIGHT, (pen) => {
        pen.imageSmoothingQuality = 'high';
        rounded(pen, -WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, 24).clip();
        pen.drawImage(canvasOf('sky'), -WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT);
        pen.drawImage(canvasOf('ground'), -WIDTH / 2, HEIGHT / 2 - GROUND_HEIGHT + 12, WIDTH, GROUND_HEIGHT);
        ROCKS.forEach(({ size, x, y, side }, place) => {
          const look = meteorLookOf(size);
          const rock = canvasOf(look.picture, tintOfMeteor(look, palette, place + 1));
          pen.drawImage(rock, x - side / 2, y - side / 2, side, side);
        });
      }),
  };
}
