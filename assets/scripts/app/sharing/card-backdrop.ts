import { Random } from '../../core/random';
import type { Mark } from '../../platform/drawing';
import { lit, withAlpha } from '../drawing/colour';
import { box, glow } from '../drawing/shapes';
import type { Palette, Theme } from '../themes/theme';

/** 5:4, the shape of a WeChat chat card. */
export const CARD_WIDTH = 1000;
export const CARD_HEIGHT = 800;

export function backdropMarks(theme: Theme): Mark[] {
  const { palette } = theme;
  const skyStops = [
    [0, lit(palette.skyTop, 0.04)],
    [1, palette.skyBottom],
  ] as const;
  const marks = [
    box(0, 0, CARD_WIDTH, CARD_HEIGHT, { from: { x: 700, y: 0 }, to: { x: 300, y: CARD_HEIGHT }, stops: skyStops }),
    glow({ x: 860, y: 160 }, 620, palette.nebula, 0.6),
    glow({ x: 480, y: 520 }, 480, palette.rim, 0.16),
  ];
  const random = new Random(7);
  for (let star = 0; star < 110; star++) {
    const centre = { x: random.between(0, CARD_WIDTH), y: random.between(0, CARD_HEIGHT) };
    marks.push({
      kind: 'disc',
      centre,
      radius: random.between(0.8, 2.6),
      paint: withAlpha(palette.star, random.between(0.2, 0.8)),
    });
  }
  return marks.concat(theme.cardGround(CARD_WIDTH, CARD_HEIGHT));
}

/** Dims the side that carries the words, so that a beam can pass behind them. */
export function textShade(palette: Palette): Mark {
  const stops = [
    [0, withAlpha(palette.skyBottom, 0.72)],
    [0.7, withAlpha(palette.skyBottom, 0.6)],
    [1, withAlpha(palette.skyBottom, 0)],
  ] as const;
  return box(0, 0, 580, CARD_HEIGHT, { from: { x: 0, y: 0 }, to: { x: 580, y: 0 }, stops });
}
