// The card as an upright poster. A picture can be passed on without its link, so this one says how to find the game.
import type { ShareCard } from '../../platform/contracts';
import type { Drawing, DrawingMark, Mark, Paint } from '../../platform/drawing';
import { withAlpha } from '../themes/colour';
import { CARD_HEIGHT, CARD_WIDTH } from './card-backdrop';
import { goldLeaf } from './card-layout';
import type { CardStyle } from './card-layout';
import { box, glow, pointsFrom } from './shapes';

const POSTER_HEIGHT = 1250;
const MIDDLE = CARD_WIDTH / 2;
const TEXT_WIDTH = 880;
/** Below the square that Moments shows. */
const SEARCH = { left: 150, right: 850, y: 1090, height: 104 };

export function posterOf({ picture, title }: ShareCard, { text, theme: { palette } }: CardStyle): Drawing {
  const words = (text: string, y: number, size: number, paint: Paint, x = MIDDLE, maxWidth = TEXT_WIDTH): Mark => ({
    kind: 'text',
    text,
    at: { x, y },
    align: 'center',
    size,
    maxWidth,
    paint,
  });
  const line = (pairs: readonly number[], width: number, paint: Paint): Mark => ({
    kind: 'line',
    points: pointsFrom(pairs),
    width,
    paint,
  });
  const stops = [
    [0, palette.ink],
    [1, palette.skyTop],
  ] as const;
  const ground = { from: { x: 0, y: CARD_HEIGHT }, to: { x: 0, y: POSTER_HEIGHT }, stops };
  const { left, right, y, height } = SEARCH;
  const foot: DrawingMark[] = [
    box(0, CARD_HEIGHT, CARD_WIDTH, POSTER_HEIGHT - CARD_HEIGHT, ground),
    glow({ x: MIDDLE, y: POSTER_HEIGHT + 150 }, 600, palette.rim, 0.55),
    line([0, CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT], 4, withAlpha(palette.rim, 0.8)),
    words(title, 876, 56, goldLeaf(876, 56, palette)),
    words(text('rule'), 950, 36, palette.quietText),
    line([left, y, right, y], height + 8, palette.rim),
    line([left, y, right, y], height, '#ffffff'),
    { kind: 'ring', centre: { x: left + 22, y: y - 5 }, radius: 19, width: 7, paint: palette.ink },
    line([left + 37, y + 10, left + 53, y + 26], 8, palette.ink),
    words(text('posterSearch'), y + 2, 50, palette.ink, MIDDLE + 46, right - left - 90),
    words(text('posterPromise'), 1196, 32, palette.text),
  ];
  return { width: CARD_WIDTH, height: POSTER_HEIGHT, marks: picture.marks.concat(foot) };
}
