import type { ShareCard } from '../../platform/contracts';
import type { Mark } from '../../platform/drawing';
import { lit } from '../drawing/colour';
import { pixelate } from '../drawing/pixelate';
import { glow, starMarks } from '../drawing/shapes';
import { boastMarks, compose, LEFT, words } from '../sharing/card-layout';
import type { CardStyle } from '../sharing/card-layout';
import { missionQuery } from './mission-link';

/** The middle of the card's picture, and how far it may reach from there. */
export const CARD_STAGE = { x: 755, y: 360, halfWidth: 215, halfHeight: 300 };

/** The card is seen small, so a theme's pixels are drawn this many times as large. */
const PIXEL_SCALE = 1.25;

export interface MissionBoast {
  readonly mission: string;
  readonly setup: string;
  readonly isRecord: boolean;
  readonly caption: string;
  readonly figure: string;
  /** Stars, or a few words. */
  readonly prize: number | string;
  /** A sentence for a chat, and at most 8 characters for a post. */
  readonly titles: Readonly<Record<CardStyle['shareStyle'], string>>;
  readonly picture: readonly Mark[];
  /** What the mission's `dareIn` reads: the round, and how well it went. */
  readonly deal?: readonly number[];
}

/** Whoever opens it comes to the same mission, and to the same round if it has a deal. */
export function missionCard(boast: MissionBoast, style: CardStyle): ShareCard {
  const { text, theme, shareStyle } = style;
  const { palette } = theme;
  const { prize } = boast;
  const star = (place: number): Mark[] =>
    starMarks(
      { x: LEFT + 58 + 130 * place, y: 540 },
      58,
      place < Number(prize) ? palette.gold : lit(palette.planet, 0.1),
    );
  const marks = boastMarks({ ...boast, setupWidth: 250, dare: text('dare') }, style).concat(
    typeof prize === 'string' ? words(prize, 540, 76, palette.text) : star(0).concat(star(1), star(2)),
  );
  const picture = [glow(CARD_STAGE, 420, palette.rim, 0.35)].concat(
    pixelate(boast.picture, theme.pixelPx * PIXEL_SCALE),
  );
  return {
    title: boast.titles[shareStyle],
    caption: text('dare'),
    picture: compose(picture, marks, theme),
    query: missionQuery(boast.mission, boast.figure, boast.deal),
  };
}
