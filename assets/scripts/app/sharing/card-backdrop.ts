import type { Point } from '../../core/field';
import type { DrawingMark, Mark } from '../../platform/drawing';
import { withAlpha } from '../themes/colour';
import type { Palette } from '../themes/theme';
import { pictureMarks } from './card-art';
import type { CardArt } from './card-art';
import { box, pointsFrom } from './shapes';

/** 5:4, the shape of a WeChat chat card. */
export const CARD_WIDTH = 1000;
export const CARD_HEIGHT = 800;

const GROUND_WIDTH_PX = 1400;
const CITY_WIDTH_PX = 720;
const MOON = { x: 560, y: 470, width: 380 };
const SHADE_WIDTH = 600;
const FRAME_INSET = 18;

/** The gradient is seen only if the sky's picture cannot be had. */
export function skyMarks(art: CardArt, { skyTop, skyBottom }: Palette): DrawingMark[] {
  const sky = art.named('sky');
  const width = sky ? Math.max(CARD_WIDTH, (CARD_HEIGHT * sky.width) / sky.height) : 0;
  const stops = [
    [0, skyTop],
    [1, skyBottom],
  ] as const;
  const plain: DrawingMark[] = [
    box(0, 0, CARD_WIDTH, CARD_HEIGHT, { from: { x: 0, y: 0 }, to: { x: 0, y: CARD_HEIGHT }, stops }),
  ];
  const spareHeight = sky ? (width * sky.height) / sky.width - CARD_HEIGHT : 0;
  // Nearer its top, since the ground hides the bottom of the sky in play.
  return plain.concat(
    pictureMarks(sky, { x: CARD_WIDTH / 2, y: CARD_HEIGHT / 2 + spareHeight / 4 }, width),
    pictureMarks(art.named('moon'), MOON, MOON.width, { opacity: 0.7 }),
  );
}

/** Under a turret at this place, and large enough to reach both sides of the card. */
export function groundMarks(art: CardArt, turret: Point, leastScale: number): DrawingMark[] {
  const { risePx, heightPx } = art.ground;
  const scale = Math.max(leastScale, (2 * Math.max(turret.x, CARD_WIDTH - turret.x)) / GROUND_WIDTH_PX);
  const centre = { x: turret.x, y: turret.y + (heightPx / 2 - risePx) * scale };
  return pictureMarks(art.named('ground'), centre, GROUND_WIDTH_PX * scale, { height: heightPx * scale }).concat(
    pictureMarks(art.named('city'), turret, CITY_WIDTH_PX * scale),
  );
}

/** Dims the side that carries the words, so that a beam can pass behind them, and puts a line of light round the card. */
export function frameMarks({ skyBottom, rim }: Palette): Mark[] {
  const stops = [
    [0, withAlpha(skyBottom, 0.55)],
    [0.6, withAlpha(skyBottom, 0.4)],
    [1, withAlpha(skyBottom, 0)],
  ] as const;
  const marks = [box(0, 0, SHADE_WIDTH, CARD_HEIGHT, { from: { x: 0, y: 0 }, to: { x: SHADE_WIDTH, y: 0 }, stops })];
  for (const side of pointsFrom([-1, -1, 1, -1, 1, 1, -1, 1])) {
    const corner = (pairs: readonly number[]): Point[] =>
      pointsFrom(pairs).map(({ x, y }) => ({
        x: CARD_WIDTH / 2 + side.x * (CARD_WIDTH / 2 - FRAME_INSET - x),
        y: CARD_HEIGHT / 2 + side.y * (CARD_HEIGHT / 2 - FRAME_INSET - y),
      }));
    marks.push(
      { kind: 'line', points: corner([0, 330, 0, 24, 24, 0, 430, 0]), width: 2, paint: withAlpha(rim, 0.35) },
      { kind: 'line', points: corner([0, 84, 0, 24, 24, 0, 84, 0]), width: 5, paint: rim },
    );
  }
  return marks;
}
