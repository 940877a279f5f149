import type { Point } from '../../core/field';
import type { ShareCard } from '../../platform/contracts';
import type { DrawingMark, Mark, Paint } from '../../platform/drawing';
import { dateOf } from '../rules/daily';
import { pictureMarks } from '../sharing/card-art';
import { groundMarks } from '../sharing/card-backdrop';
import { callMarks, compose, goldLeaf, nameMarks, sceneStyleOf, words } from '../sharing/card-layout';
import type { CardStyle, SceneStyle } from '../sharing/card-layout';
import { box, edged, glow, pointsFrom, rosette } from '../sharing/shapes';
import { BACKUP_CARD_LINES as LINES } from '../text/backup-texts';
import { lit, withAlpha } from '../themes/colour';
import type { Palette } from '../themes/theme';
import type { Holdings } from './holdings';

const CHIP = { x: 752, y: 350 };
const CHIP_OUTLINE = [-165, -200, -140, -225, 85, -225, 165, -145, 165, 200, 140, 225, -140, 225, -165, 200];
const CHIP_WINDOW = [-132, -100, -116, -116, 116, -116, 132, -100, 132, 176, 116, 192, -116, 192, -132, 176];
const CHIP_CONTACTS = 6;

interface CardFacts {
  readonly holdings: Holdings;
  readonly day: number;
  readonly query: string;
  /** On the web the picture and the link are two things, and only the link restores. */
  readonly isLinkApart: boolean;
}

/** It boasts of nothing and dares no one, so that it is not taken for a challenge. */
export function backupCard({ holdings, day, query, isLinkApart }: CardFacts, style: CardStyle): ShareCard {
  const { text, shareStyle } = style;
  const { palette } = style.theme;
  const values = { stars: holdings.stars, points: holdings.bestScore, ...dateOf(day) };
  const marks = nameMarks(style, 104, 140).concat(
    words(text(LINES.heading), 290, 136, goldLeaf(290, 136, palette)),
    words(text(LINES.takenOn, values), 408, 40, palette.quietText),
    words(text(LINES.stars, values), 500, 56, palette.text),
    words(text(LINES.best, values), 578, 56, palette.text),
    callMarks(text(isLinkApart ? LINES.openLink : LINES.open), palette),
  );
  const picture = compose(chipMarks(sceneStyleOf(style)), marks, style);
  return { title: text(LINES[shareStyle], values), caption: text(LINES.caption, values), picture, query };
}

/** A memory card over the planet, with a star kept in it. */
function chipMarks({ art, palette }: SceneStyle): DrawingMark[] {
  const { rim, gold, planet, ink } = palette;
  const placed = (pairs: readonly number[]): Point[] =>
    pointsFrom(pairs).map(({ x, y }) => ({ x: CHIP.x + x, y: CHIP.y + y }));
  const metal: Paint = {
    from: { x: CHIP.x - 165, y: CHIP.y - 225 },
    to: { x: CHIP.x + 165, y: CHIP.y + 225 },
    stops: [
      [0, lit(planet, 0.55)],
      [0.35, lit(planet, 0.12)],
      [1, lit(planet, -0.35)],
    ],
  };
  const star = { x: CHIP.x, y: CHIP.y + 44 };
  const contacts = Array.from({ length: CHIP_CONTACTS }, (_, place) =>
    box(CHIP.x - 130 + 36 * place, CHIP.y - 204, 24, 64, goldLeaf(CHIP.y - 172, 76, palette)),
  );
  return groundMarks(art, { x: CHIP.x, y: 745 }, 1).concat(
    glow(CHIP, 420, rim, 0.8),
    edged(
      placed(CHIP_OUTLINE).map(({ x, y }) => ({ x: x + 14, y: y + 14 })),
      lit(planet, -0.55),
      withAlpha(rim, 0.5),
      3,
    ),
    edged(placed(CHIP_OUTLINE), metal, lit(rim, 0.4), 6),
    contacts,
    edged(placed(CHIP_WINDOW), ink, withAlpha(rim, 0.7), 3),
    glow(star, 135, rim, 1),
    glow(star, 135, gold, 0.8),
    cutStarMarks(star, palette),
    pictureMarks(art.named('flare'), { x: star.x - 34, y: star.y - 46 }, 150),
  );
}

/** Each facet is lit by how far it faces the upper left. */
function cutStarMarks(centre: Point, { gold, barrel }: Palette): Mark[] {
  const corners = rosette(centre, 10, [112, 54]);
  const facets = corners.map((from, place): Mark => {
    const to = corners[(place + 1) % corners.length] ?? from;
    const light = (to.x - from.x - (to.y - from.y)) / 120;
    return {
      kind: 'polygon',
      points: [centre, from, to],
      paint: light > 0 ? lit(gold, 0.7 * light) : lit(barrel, 0.25 * light),
    };
  });
  return edged(corners, gold, lit(gold, 0.7), 5).concat(facets);
}
