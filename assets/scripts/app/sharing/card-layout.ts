// What every card is made of: a picture on the right, and a column of words on the left.
import type { Drawing, Mark, Paint } from '../../platform/drawing';
import type { Profile } from '../../platform/profiles';
import { lit } from '../drawing/colour';
import type { Translate } from '../text/texts';
import type { Palette, Theme } from '../themes/theme';
import { backdropMarks, CARD_HEIGHT, CARD_WIDTH, textShade } from './card-backdrop';

export interface CardStyle {
  readonly text: Translate;
  readonly theme: Theme;
  readonly shareStyle: Profile['shareStyle'];
}

// A chat shows the card about 200 points wide, so the words are few and large.
export const LEFT = 56;
export const COLUMN_WIDTH = 440;

/** The words that a card boasts with. */
export interface Boast {
  /** The mode, and how wide its pill is. */
  readonly setup: string;
  readonly setupWidth: number;
  readonly isRecord: boolean;
  readonly caption: string;
  readonly figure: string;
  readonly dare: string;
}

export function boastMarks(boast: Boast, { text, theme: { palette } }: CardStyle): Mark[] {
  const { setupWidth } = boast;
  return [words(text('name'), 80, 64, palette.text)].concat(
    pill(boast.setup, LEFT, 162, setupWidth, palette.planet, lit(palette.rim, 0.5)),
    boast.isRecord
      ? pill(text('newRecord'), LEFT + setupWidth + 16, 162, COLUMN_WIDTH - setupWidth - 20, palette.gold, palette.ink)
      : [],
    words(boast.caption, 250, 40, palette.quietText),
    words(boast.figure, 356, 148, goldLeaf(356, 148, palette)),
    pill(boast.dare, LEFT, 708, COLUMN_WIDTH - 20, palette.barrel, palette.ink, 84),
  );
}

export function compose(shot: readonly Mark[], words: readonly Mark[], theme: Theme): Drawing {
  return {
    width: CARD_WIDTH,
    height: CARD_HEIGHT,
    marks: backdropMarks(theme).concat(shot, textShade(theme.palette), words),
  };
}

export function words(text: string, y: number, size: number, paint: Paint, x = LEFT, maxWidth = COLUMN_WIDTH): Mark {
  return { kind: 'text', text, at: { x, y }, align: 'left', size, maxWidth, paint };
}

export function pill(
  text: string,
  left: number,
  y: number,
  width: number,
  ground: string,
  ink: string,
  height = 58,
): Mark[] {
  const points = [
    { x: left + height / 2, y },
    { x: left + width - height / 2, y },
  ];
  return [
    { kind: 'line', points, width: height, paint: ground },
    {
      kind: 'text',
      text,
      at: { x: left + width / 2, y: y + 1 },
      align: 'center',
      size: height * 0.58,
      maxWidth: width - height * 0.6,
      paint: ink,
    },
  ];
}

export function goldLeaf(y: number, size: number, palette: Palette): Paint {
  const stops = [
    [0, lit(palette.gold, 0.7)],
    [0.5, palette.gold],
    [1, palette.barrel],
  ] as const;
  return { from: { x: 0, y: y - size * 0.4 }, to: { x: 0, y: y + size * 0.45 }, stops };
}
