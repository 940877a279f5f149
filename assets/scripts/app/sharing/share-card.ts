import { aimDirection } from '../../core/aim';
import { trailPx } from '../../core/dealer';
import { TURRET } from '../../core/field';
import type { Meteor } from '../../core/meteor';
import { ENDLESS } from '../../core/modes/endless';
import { newMeteor } from '../../core/motion';
import { NO_HIT } from '../../core/scoring';
import type { Shot } from '../../core/shot';
import { topTier } from '../../core/tiers';
import { traceShot } from '../../core/tracer';
import { TUNING } from '../../core/tuning';
import { METEOR_SIZES } from '../../core/tuning-types';
import { LASER } from '../../core/weapons/laser';
import type { ShareCard } from '../../platform/contracts';
import type { Mark } from '../../platform/drawing';
import { challengeQuery } from '../challenges/challenge-link';
import { offset } from '../drawing/shapes';
import type { RunResult } from '../runs/run-result';
import { setupName } from '../runs/run-wording';
import { formatNumber } from '../text/format';
import { boastMarks, callMarks, compose, LEFT, nameMarks, sceneStyleOf, words } from './card-layout';
import type { CardStyle } from './card-layout';
import { idleTurretMarks, shotMarks } from './shot-picture';
import { upright } from './shot-stage';

export type { CardStyle };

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
    words(label, 508, 38, palette.quietText, x, 210),
    words(`×${count}`, 590, 108, palette.text, x, 170),
  ];
  const heading = {
    setup: setupName(result, text),
    setupWidth: result.mode !== ENDLESS.id || result.kind === 'daily' ? 250 : 170,
    // The best of one day is no record.
    isRecord: result.isBestScore && result.kind !== 'daily',
    caption: callsign > 0 ? text('scoreOf', { callsign: String(callsign) }) : text('score'),
    figure: formatNumber(score),
    dare: text(verdict ? REPLIES[verdict].dare : 'dare'),
  };
  const marks = boastMarks(heading, style).concat(
    bosses > 0 ? tally(text('bossDown'), bosses, LEFT) : [],
    tally(text('bestHit'), kills, bosses > 0 ? LEFT + 230 : LEFT),
    kills > 0 && bosses === 0 ? words(`+${formatNumber(points)}`, 602, 60, palette.killSpark, LEFT + 186, 250) : [],
  );
  const sceneStyle = sceneStyleOf(style);
  const shot = result.finishingShot ? upright(result.finishingShot) : result.bestShot;
  const scene = shot ? shotMarks(shot, result.weapon, sceneStyle, true) : idleTurretMarks(result.weapon, sceneStyle);
  const picture = compose(scene, marks, style);

  const values = { kills, score, bosses, rival: result.scoreToBeat };
  const boast = bosses > 0 ? 'boss' : kills > 1 ? 'hit' : 'score';
  const title = text(verdict ? REPLIES[verdict][shareStyle] : TITLES[shareStyle][boast], values);
  const claim = { setup: result, callsign, score, bestHit: { kills, points } };
  const query = result.timing === 'standard' ? challengeQuery(claim, result.scoreBySecond) : undefined;
  return { title, caption: text('postCaption', values), picture, query };
}

/** What the host's menu shares before there is a run to show. */
export function inviteCard(style: CardStyle): ShareCard {
  const { text } = style;
  const { palette } = style.theme;
  const marks = nameMarks(style, 190, 220).concat(
    words(text('inviteHold'), 420, 68, palette.text),
    words(text('inviteRelease'), 512, 68, palette.text),
    callMarks(text('inviteTitle'), palette),
  );
  const picture = compose(shotMarks(exampleShot(), LASER, sceneStyleOf(style), false), marks, style);
  return { title: text('inviteTitle'), caption: text('rule'), picture };
}

/** The top tier through one meteor of each size. */
function exampleShot(): Shot {
  const direction = aimDirection({ x: TURRET.x + 240, y: 0 }, TUNING);
  const trail = trailPx(METEOR_SIZES, TUNING);
  const meteors = METEOR_SIZES.map((size, place): Meteor => {
    const at = offset(TURRET, direction, 400 + 1.15 * (trail[place] ?? 0));
    return newMeteor({ ...at, size }, { id: place + 1, convoy: null, entryStep: 0, entryFallPx: 0 }, TUNING);
  });
  return traceShot(meteors, direction, topTier(TUNING), TUNING);
}
