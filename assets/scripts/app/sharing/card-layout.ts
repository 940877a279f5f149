// What every card is made of: a scene on the right, and a column of words on the left.
import type { Drawing, DrawingMark, Mark, Paint } from '../../platform/drawing';
import type { Profile } from '../../platform/profiles';
import type { Translate } from '../text/texts';
import { lit, withAlpha } from '../themes/colour';
import type { Palette, Theme } from '../themes/theme';
import { NO_ART, pictureMarks } from './card-art';
import type { CardArt } from './card-art';
import { CARD_HEIGHT, CARD_WIDTH, frameMarks, skyMarks } from './card-backdrop';
import { edged, pointsFrom } from './shapes';
import { PLAIN_OUTFIT } from './shot-scene';
import type { Outfit } from './shot-scene';

export interface CardStyle {
  readonly text: Translate;
  readonly theme: Theme;
  readonly shareStyle: Profile['shareStyle'];
  /** Without it the card has its words and its lights. */
  readonly art?: CardArt;
  readonly outfit?: Outfit;
}

/** What the scene on a card is drawn with. */
export interface SceneStyle {
  readonly art: CardArt;
  readonly palette: Palette;
  readonly outfit: Outfit;
}

// A chat shows the card about 200 points wide, so the words are few and large.
export const LEFT = 56;
export const COLUMN_WIDTH = 440;

const OUTLINE = 'rgba(2,4,14,0.8)';
const TAG = { y: 212, height: 54 };
const CALL = { y: 702, height: 88 };

/** The words that a card boasts with. */
export interface Boast {
  /** The mode, and how wide its tag is. */
  readonly setup: string;
  readonly setupWidth: number;
  readonly isRecord: boolean;
  readonly caption: string;
  readonly figure: string;
  readonly dare: string;
}

export function sceneStyleOf({ art = NO_ART, theme, outfit = PLAIN_OUTFIT }: CardStyle): SceneStyle {
  return { art, palette: theme.palette, outfit };
}

export function boastMarks(boast: Boast, style: CardStyle): DrawingMark[] {
  const { setupWidth } = boast;
  const { palette } = style.theme;
  const record = { ...TAG, left: LEFT + setupWidth + 14, width: COLUMN_WIDTH - setupWidth - 14 };
  const rule = [
    [0, palette.rim],
    [1, withAlpha(palette.rim, 0)],
  ] as const;
  const [from, to] = [
    { x: LEFT, y: 466 },
    { x: LEFT + COLUMN_WIDTH, y: 466 },
  ];
  return nameMarks(style, 104, 140).concat(
    plate(boast.setup, { ...TAG, left: LEFT, width: setupWidth }, palette.planet, palette.rim, palette.text),
    boast.isRecord ? plate(style.text('newRecord'), record, palette.gold, lit(palette.gold, 0.6), palette.ink) : [],
    words(boast.caption, 286, 38, palette.quietText),
    words(boast.figure, 386, 148, goldLeaf(386, 148, palette)),
    { kind: 'line', points: [from, to], width: 2, paint: { from, to, stops: rule } },
    callMarks(boast.dare, palette),
  );
}

/** The logo, or the name in letters. */
export function nameMarks({ art, text, theme }: CardStyle, y: number, mostHeight: number): DrawingMark[] {
  if (!art?.logo) return [words(text('name'), y, 0.6 * mostHeight, goldLeaf(y, 0.6 * mostHeight, theme.palette))];
  const { part, offset, width } = art.logo;
  // Fitted by what is drawn, and not by its clear margins.
  const scale = Math.min(COLUMN_WIDTH / part.width, mostHeight / part.height);
  const centre = { x: LEFT - 10 + (part.width / 2 - offset.x) * scale, y: y - offset.y * scale };
  return pictureMarks(art.logo, centre, width * scale);
}

/** What the card asks of its reader, drawn as the game's main button. */
export function callMarks(text: string, { barrel, gold, ink }: Palette): Mark[] {
  return plate(text, { ...CALL, left: LEFT, width: COLUMN_WIDTH }, barrel, gold, ink);
}

export function compose(scene: readonly DrawingMark[], words: readonly DrawingMark[], style: CardStyle): Drawing {
  const { art, palette } = sceneStyleOf(style);
  const marks = skyMarks(art, palette).concat(scene, frameMarks(palette), words);
  return { width: CARD_WIDTH, height: CARD_HEIGHT, marks };
}

export function words(text: string, y: number, size: number, paint: Paint, x = LEFT, maxWidth = COLUMN_WIDTH): Mark {
  return { kind: 'text', text, at: { x, y }, align: 'left', size, maxWidth, paint, outline: OUTLINE };
}

export function goldLeaf(y: number, size: number, palette: Palette): Paint {
  const stops = [
    [0, lit(palette.gold, 0.7)],
    [0.5, palette.gold],
    [1, palette.barrel],
  ] as const;
  return { from: { x: 0, y: y - size * 0.4 }, to: { x: 0, y: y + size * 0.45 }, stops };
}

/** Words on a plate with two cut corners. */
function plate(
  text: string,
  { left, y, width, height }: Readonly<Record<'left' | 'y' | 'width' | 'height', number>>,
  ground: string,
  edge: string,
  ink: string,
): Mark[] {
  const [right, top, bottom, cut] = [left + width, y - height / 2, y + height / 2, height / 4];
  const upper = [left, top + cut, left + cut, top, right, top];
  const points = pointsFrom(upper.concat(right, bottom - cut, right - cut, bottom, left, bottom));
  const stops = [
    [0, lit(ground, 0.3)],
    [0.3, ground],
    [1, lit(ground, -0.14)],
  ] as const;
  const at = { x: left + width / 2, y: y + 1 };
  const marks = edged(points, { from: { x: 0, y: top }, to: { x: 0, y: bottom }, stops }, edge, height / 28);
  const [size, maxWidth] = [height * 0.58, width - height * 0.6];
  return marks.concat({ kind: 'text', text, at, align: 'center', size, maxWidth, paint: ink });
}
