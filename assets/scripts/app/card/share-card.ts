import { aimDirection, NO_HIT, traceShot } from '../../core/beam';
import type { Shot } from '../../core/beam';
import { trailPx } from '../../core/dealer';
import { TURRET } from '../../core/field';
import type { Meteor } from '../../core/meteor';
import { topTier } from '../../core/tiers';
import { METEOR_SIZES, TUNING } from '../../core/tuning';
import type { ShareCard } from '../../platform/contracts';
import type { Drawing, Mark, Paint } from '../../platform/drawing';
import type { Profile } from '../../platform/profiles';
import { challengeQuery } from '../challenge/challenge-link';
import { lit } from '../figures/colour';
import { offset } from '../figures/shapes';
import { setupName } from '../run-result';
import type { RunResult } from '../run-result';
import { formatNumber } from '../texts';
import type { Translate } from '../texts';
import type { Palette, Theme } from '../themes/theme';
import { lookOf } from '../weapons/all-looks';
import { LASER_LOOK } from '../weapons/laser-look';
import { backdropMarks, CARD_HEIGHT, CARD_WIDTH, textShade } from './card-backdrop';
import { idleTurretMarks, shotMarks, upright } from './shot-picture';

export interface CardStyle {
  readonly text: Translate;
  readonly theme: Theme;
  readonly shareStyle: Profile['shareStyle'];
}

// A chat shows the card about 200 points wide, so the words are few and large.
const LEFT = 56;
const COLUMN_WIDTH = 440;

const TITLES = {
  chat: { boss: 'chatTitleBoss', hit: 'chatTitle', score: 'chatTitleScore' },
  post: { boss: 'postTitleBoss', hit: 'postTitle', score: 'name' },
} as const;

const REPLIES = {
  won: { chat: 'chatWon', post: 'postWon', dare: 'dareWon' },
  lost: { chat: 'chatLost', post: 'postLost', dare: 'dareLost' },
  drawn: { chat: 'chatDrawn', post: 'postDrawn', dare: 'dareLost' },
} as const;

/** Its query is a challenge to play the same sky. */
export function resultCard(result: RunResult, style: CardStyle, callsign: number): ShareCard {
  const { text, theme, shareStyle } = style;
  const { palette } = theme;
  const { kills, points } = result.bestShot ?? NO_HIT;
  const { bossesBeaten: bosses, score, verdict } = result;
  const tally = (label: string, count: number, x: number): Mark[] => [
    words(label, 480, 40, palette.quietText, x, 210),
    words(`×${count}`, 574, 120, palette.text, x, 170),
  ];
  const setupWidth = result.mode === 'boss' || result.kind === 'daily' ? 250 : 170;
  const marks = [words(text('name'), 80, 64, palette.text)].concat(
    pill(setupName(result, text), LEFT, 162, setupWidth, palette.planet, lit(palette.rim, 0.5)),
    result.isBestScore
      ? pill(text('newRecord'), LEFT + setupWidth + 16, 162, COLUMN_WIDTH - setupWidth - 20, palette.gold, palette.ink)
      : [],
    words(callsign > 0 ? text('scoreOf', { callsign: String(callsign) }) : text('score'), 250, 40, palette.quietText),
    words(formatNumber(score), 356, 148, goldLeaf(356, 148, palette)),
    bosses > 0 ? tally(text('bossDown'), bosses, LEFT) : [],
    tally(text('bestHit'), kills, bosses > 0 ? LEFT + 230 : LEFT),
    kills > 0 && bosses === 0 ? words(`+${formatNumber(points)}`, 590, 64, palette.killSpark, LEFT + 186, 250) : [],
    pill(text(verdict ? REPLIES[verdict].dare : 'dare'), LEFT, 708, COLUMN_WIDTH - 20, palette.barrel, palette.ink, 84),
  );
  const outfit = { theme, look: lookOf(result.weapon) };
  const shot = result.finishingShot ? upright(result.finishingShot) : result.bestShot;
  const picture = compose(shot ? shotMarks(shot, outfit, true) : idleTurretMarks(outfit), marks, theme);

  const values = { kills, score, bosses, rival: result.scoreToBeat };
  const boast = bosses > 0 ? 'boss' : kills > 1 ? 'hit' : 'score';
  const title = text(verdict ? REPLIES[verdict][shareStyle] : TITLES[shareStyle][boast], values);
  const claim = { setup: result, callsign, score, bestHit: { kills, points } };
  const query = result.timing === 'standard' ? challengeQuery(claim, result.scoreBySecond) : undefined;
  return { title, caption: text('postCaption', values), picture, query };
}

/** What the host's menu shares before there is a run to show. */
export function inviteCard({ text, theme }: CardStyle): ShareCard {
  const { palette } = theme;
  const marks = [
    words(text('name'), 230, 116, goldLeaf(230, 116, palette)),
    words(text('inviteHold'), 390, 68, palette.text),
    words(text('inviteRelease'), 482, 68, palette.text),
  ].concat(pill(text('inviteTitle'), LEFT, 640, COLUMN_WIDTH, palette.barrel, palette.ink, 84));
  const picture = compose(shotMarks(exampleShot(), { theme, look: LASER_LOOK }, false), marks, theme);
  return { title: text('inviteTitle'), caption: text('rule'), picture };
}

/** The top tier through one meteor of each size. */
function exampleShot(): Shot {
  const direction = aimDirection({ x: TURRET.x + 240, y: 0 }, TUNING);
  const trail = trailPx(METEOR_SIZES, TUNING);
  const meteors = METEOR_SIZES.map((size, place): Meteor => {
    const { health, radiusPx } = TUNING.meteors[size];
    const { x, y } = offset(TURRET, direction, 400 + 1.15 * (trail[place] ?? 0));
    return {
      id: place + 1,
      size,
      radiusPx,
      maxHealth: health,
      health,
      x,
      y,
      convoy: null,
      entryX: x,
      entryFallPx: 0,
      entryStep: 0,
    };
  });
  return traceShot(meteors, direction, topTier(TUNING), TUNING);
}

function compose(shot: readonly Mark[], words: readonly Mark[], theme: Theme): Drawing {
  return {
    width: CARD_WIDTH,
    height: CARD_HEIGHT,
    marks: backdropMarks(theme).concat(shot, textShade(theme.palette), words),
  };
}

function words(text: string, y: number, size: number, paint: Paint, x = LEFT, maxWidth = COLUMN_WIDTH): Mark {
  return { kind: 'text', text, at: { x, y }, align: 'left', size, maxWidth, paint };
}

function pill(text: string, left: number, y: number, width: number, ground: string, ink: string, height = 58): Mark[] {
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

function goldLeaf(y: number, size: number, palette: Palette): Paint {
  const stops = [
    [0, lit(palette.gold, 0.7)],
    [0.5, palette.gold],
    [1, palette.barrel],
  ] as const;
  return { from: { x: 0, y: y - size * 0.4 }, to: { x: 0, y: y + size * 0.45 }, stops };
}
