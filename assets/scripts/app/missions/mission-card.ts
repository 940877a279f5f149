import type { ShareCard } from '../../platform/contracts';
import type { DrawingMark, Mark } from '../../platform/drawing';
import { groundMarks } from '../sharing/card-backdrop';
import { boastMarks, compose, goldLeaf, LEFT, sceneStyleOf, words } from '../sharing/card-layout';
import type { CardStyle, SceneStyle } from '../sharing/card-layout';
import { edged, glow, rosette } from '../sharing/shapes';
import { lit, withAlpha } from '../themes/colour';
import type { Palette } from '../themes/theme';
import { verdictOf } from './duel';
import type { Duel } from './duel';
import { missionQuery } from './mission-link';

/** The middle of the card's scene, and how far it may reach from there. */
export const CARD_STAGE = { x: 745, y: 370, halfWidth: 205, halfHeight: 290 };

const GROUND_Y = 750;
const PRIZE_Y = 562;
const STAR_RADIUS = 58;

/** The words of a card that answers another. */
const REPLIES = {
  won: { chat: 'replyWon', post: 'postWon', dare: 'dareWon' },
  lost: { chat: 'replyLost', post: 'concede', dare: 'concede' },
  drawn: { chat: 'replyDrawn', post: 'postDrawn', dare: 'dare' },
} as const;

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
  /** What is seen over the theme's sky and ground. */
  readonly scene: (style: SceneStyle) => DrawingMark[];
  /** What the mission's `dareIn` reads: the round, and how well it went. */
  readonly deal?: readonly number[];
}

/** Whoever opens it comes to the same mission, and to the same round if it has a deal. After a duel it is a reply. */
export function missionCard(boast: MissionBoast, style: CardStyle, duel?: Duel): ShareCard {
  const { text, shareStyle } = style;
  const sceneStyle = sceneStyleOf(style);
  const { art, palette } = sceneStyle;
  const { prize, setup } = boast;
  const verdict = duel && verdictOf(duel);
  const dare = text(verdict ? REPLIES[verdict].dare : 'dare');
  const marks = boastMarks({ ...boast, setupWidth: 250, dare }, style);
  if (typeof prize === 'string') marks.push(words(prize, PRIZE_Y, 76, palette.text));
  else for (const place of [0, 1, 2]) marks.push(...starMarks(place, place < prize, palette));
  const scene = groundMarks(art, { x: CARD_STAGE.x, y: GROUND_Y }, 1).concat(
    glow(CARD_STAGE, 420, palette.rim, 0.35),
    boast.scene(sceneStyle),
  );
  return {
    title: verdict ? text(REPLIES[verdict][shareStyle], { setup }) : boast.titles[shareStyle],
    caption: dare,
    picture: compose(scene, marks, style),
    query: missionQuery(boast.mission, boast.figure, boast.deal, verdict === 'lost'),
  };
}

function starMarks(place: number, isWon: boolean, palette: Palette): Mark[] {
  const centre = { x: LEFT + STAR_RADIUS + 134 * place, y: PRIZE_Y };
  const points = rosette(centre, 10, [STAR_RADIUS, 0.48 * STAR_RADIUS]);
  if (!isWon) return edged(points, palette.ink, withAlpha(palette.rim, 0.5), 2);
  // Each point has a side in shade.
  const shades = [0, 2, 4, 6, 8].map((tip): Mark => {
    return {
      kind: 'polygon',
      points: points.slice(tip, tip + 2).concat(centre),
      paint: withAlpha(palette.barrel, 0.6),
    };
  });
  const star = edged(points, goldLeaf(PRIZE_Y, 2 * STAR_RADIUS, palette), lit(palette.gold, 0.6), 2);
  return [glow(centre, 1.7 * STAR_RADIUS, palette.gold, 0.6)].concat(star, shades);
}
