import { clamp, TURRET } from '../../core/field';
import type { Point } from '../../core/field';
import { distanceAcross, distanceAlong } from '../../core/geometry';
import { isBoss } from '../../core/kinds';
import { Random } from '../../core/random';
import { isKill } from '../../core/shot';
import type { Shot, Strike, TracedBeam } from '../../core/shot';
import type { MeteorSize } from '../../core/tuning-types';
import type { Mark } from '../../platform/drawing';
import { lit, withAlpha } from '../drawing/colour';
import { pixelate } from '../drawing/pixelate';
import { glow, offset, polar } from '../drawing/shapes';
import { meteorLookOf } from '../meteors/all-looks';
import { colourOfMeteor } from '../meteors/meteor-look';
import { rockMarks } from '../meteors/rock-figure';
import { formatNumber } from '../text/format';
import type { Palette, Theme } from '../themes/theme';
import { barrelMarks, domeMarks, MUZZLE_PX } from '../weapons/turret-figure';
import type { WeaponLook } from '../weapons/weapon-look';

/** The part of the card that the shot must fit in. */
const STAGE = { left: 540, right: 975, top: 30 };
const TURRET_Y = 700;
const TURRET_SCALE = 1.15;
const LARGEST_SCALE = 1.9;
const LARGEST_RADIUS = 160;
const UPRIGHT_RADIANS = 0.08;
const WIDEST_GAP_PX = 36;
/** The card is seen small, so a theme's pixels are drawn this many times as large. */
const PIXEL_SCALE = 1.5;
/** The beam is drawn this long, which takes it off the card in any direction. */
const BEAM_PX = 1400;

export interface ShotStyle {
  readonly theme: Theme;
  readonly look: WeaponLook;
}

export interface StagedStrike {
  readonly strike: Strike;
  readonly centre: Point;
  readonly radius: number;
}

export interface StagedShot {
  readonly turret: Point;
  readonly scale: number;
  readonly strikes: readonly StagedStrike[];
}

/** Those that leave the first turret. */
function drawnBeams(beams: readonly TracedBeam[]): TracedBeam[] {
  return beams.filter(({ origin, depth }) => depth === 0 && origin.x === beams[0]?.origin.x);
}

/**
 * Fits a shot to the card. Its angle, and the meteors' sizes, order and sides of the beam are the real ones;
 * only empty stretches of the beam are cut short, so that the meteors can be drawn large.
 */
export function stageShot({ direction, beams, ...shot }: Shot): StagedShot {
  // The card has one turret, so what other beams hit is set along the first.
  const beamOf = ({ beam }: Strike): TracedBeam | undefined => drawnBeams(beams)[beam] ?? beams[0];
  const directionOf = (strike: Strike): Point => beamOf(strike)?.direction ?? direction;
  const alongOf = (strike: Strike): number => distanceAlong(directionOf(strike), strike, beamOf(strike)?.origin);
  const strikes = shot.strikes.slice().sort((a, b) => alongOf(a) - alongOf(b) || a.targetId - b.targetId);
  const halfWidth = (STAGE.right - STAGE.left) / 2;
  const turret = { x: STAGE.left + halfWidth - clamp(direction.x * 1.7, -1, 1) * (halfWidth - 50), y: TURRET_Y };
  const toSide = ((direction.x < 0 ? STAGE.left : STAGE.right) - turret.x) / direction.x;
  const reach = Math.min(Math.abs(toSide), (STAGE.top - turret.y) / direction.y);
  const lead = MUZZLE_PX * TURRET_SCALE + 20;

  let cutPx = 0;
  let edgePx = 0;
  const places = strikes.map((strike, place) => {
    const along = alongOf(strike);
    const gapPx = along - strike.radiusPx - cutPx - edgePx;
    cutPx += place === 0 ? gapPx : Math.max(0, gapPx - WIDEST_GAP_PX);
    edgePx = Math.max(edgePx, along - cutPx + strike.radiusPx);
    return along - cutPx;
  });
  const scale = Math.min(
    LARGEST_SCALE,
    LARGEST_RADIUS / strikes.reduce((most, { radiusPx }) => Math.max(most, radiusPx), 1),
    (reach - lead) / (edgePx + 40),
  );
  const start = lead + (reach - lead - edgePx * scale) / 2;
  const staged = strikes.map((strike, place) => {
    const radius = strike.radiusPx * scale;
    const along = start + (places[place] ?? 0) * scale;
    const acrossPx = distanceAcross(directionOf(strike), strike, beamOf(strike)?.origin);
    const { x, y } = offset(turret, directionOf(strike), along, acrossPx * scale);
    return { strike, radius, centre: { x: clamp(x, STAGE.left, STAGE.right - radius), y: clamp(y, radius, TURRET_Y) } };
  });
  return { turret, scale, strikes: staged };
}

/** The same shot, turned to point nearly upward. A boss is mostly finished low and to one side, where the card has no room. */
export function upright(shot: Shot): Shot {
  const up = { x: Math.sign(shot.direction.x) * Math.sin(UPRIGHT_RADIANS), y: -Math.cos(UPRIGHT_RADIANS) };
  const turned = (at: Point, origin: Point): Point =>
    offset(origin, up, distanceAlong(shot.direction, at, origin), distanceAcross(shot.direction, at, origin));
  return {
    ...shot,
    direction: up,
    beams: shot.beams.map((beam) => ({ ...beam, direction: turned(beam.direction, { x: 0, y: 0 }) })),
    strikes: shot.strikes.map((strike) => ({ ...strike, ...turned(strike, shot.beams[0]?.origin ?? TURRET) })),
  };
}

/** The turret firing this shot. `scored` adds each kill's points. */
export function shotMarks(shot: Shot, style: ShotStyle, scored: boolean): Mark[] {
  const { palette } = style.theme;
  const { turret, scale, strikes } = stageShot(shot);
  const colour = palette.tiers[shot.tier.name];
  const muzzleOf = (direction: Point): Point => offset(turret, direction, MUZZLE_PX * TURRET_SCALE);

  let marks: Mark[] = [];
  let cores: Mark[] = [];
  drawnBeams(shot.beams).forEach(({ direction, halfWidthPx, reachPx }, beam) => {
    const muzzle = muzzleOf(direction);
    const stop = reachPx < Infinity ? strikes.find(({ strike }) => strike.beam === beam) : undefined;
    const length = stop ? distanceAlong(direction, stop.centre, muzzle) : BEAM_PX;
    const halfWidth = (beam === 0 ? 8 : 3) + halfWidthPx * Math.min(scale, 1) * 0.55;
    marks = marks.concat(styled(beamMarks(muzzle, direction, length, halfWidth, colour), style));
    const points = [muzzle, offset(muzzle, direction, length)];
    cores = cores.concat(styled([{ kind: 'line', points, width: halfWidth * 0.7, paint: palette.text }], style));
  });
  for (const staged of strikes) marks = marks.concat(strikeMarks(staged, style));
  // The beams again, thinner and on top, so that they are seen to go through.
  marks = marks.concat(
    cores,
    turretMarks(turret, shot.direction, style),
    glow(muzzleOf(shot.direction), 110, colour, 0.9),
    glow(muzzleOf(shot.direction), 60, palette.text, 1),
  );
  return scored ? marks.concat(pointsMarks(strikes, shot.direction, palette)) : marks;
}

/** For a run with no kill: a silent turret under whole meteors. */
export function idleTurretMarks(style: ShotStyle): Mark[] {
  const x = (STAGE.left + STAGE.right) / 2;
  const rock = (size: MeteorSize, dx: number, y: number, radius: number): Mark[] =>
    styled(rockMarks({ size, centre: { x: x + dx, y }, radius, colour: style.theme.palette.meteors[size][0] }), style);
  const turret = turretMarks({ x, y: TURRET_Y }, { x: 0, y: -1 }, style);
  return turret.concat(rock('L', 70, 170, 96), rock('M', -100, 330, 72), rock('S', 90, 450, 52));
}

function styled(marks: readonly Mark[], { theme }: ShotStyle): Mark[] {
  return pixelate(marks, theme.pixelPx * PIXEL_SCALE);
}

function turretMarks(centre: Point, direction: Point, style: ShotStyle): Mark[] {
  const { palette } = style.theme;
  const barrel = barrelMarks(centre, direction, TURRET_SCALE, style.look, palette);
  return styled(barrel.concat(domeMarks(centre, TURRET_SCALE, palette)), style);
}

function beamMarks(muzzle: Point, direction: Point, length: number, halfWidth: number, colour: string): Mark[] {
  const end = offset(muzzle, direction, length);
  const halo = halfWidth * 4.5;
  const stops = [0, 0.2, 0.36, 0.5, 0.64, 0.8, 1].map(
    (at) => [at, withAlpha(colour, Math.pow(1 - Math.abs(2 * at - 1), 2))] as const,
  );
  const paint = { from: offset(muzzle, direction, 0, -halo), to: offset(muzzle, direction, 0, halo), stops };
  const flare = Math.min(length, 70);
  const outline = [
    [0, -halfWidth],
    [flare, -halo],
    [length, -halo],
    [length, halo],
    [flare, halo],
    [0, halfWidth],
  ] as const;
  return [
    { kind: 'polygon', points: outline.map(([along, across]) => offset(muzzle, direction, along, across)), paint },
    { kind: 'line', points: [muzzle, end], width: halfWidth * 1.9, paint: lit(colour, 0.35) },
    { kind: 'line', points: [muzzle, end], width: halfWidth * 1.2, paint: '#ffffff' },
  ];
}

function strikeMarks({ strike, centre, radius }: StagedStrike, style: ShotStyle): Mark[] {
  const { palette } = style.theme;
  const { size, targetId } = strike;
  const look = meteorLookOf(size);
  const colour = colourOfMeteor(look, palette, targetId);
  const [fill, spread] = isBoss(size) ? [0.95, 0.6] : [0.86, 1];
  const body = (burst: number): Mark[] =>
    look.figure({ centre, radius: radius * fill, colour, palette, burst: burst * spread });
  if (!isKill(strike)) return styled(body(0), style);
  const random = new Random(targetId);
  const sparks = Array.from({ length: 18 }, (_, place): Mark => {
    const radians = (Math.PI * (place + random.fraction())) / 9;
    const from = radius * random.between(1.25, 1.8);
    const points = [polar(centre, radians, from), polar(centre, radians, from + radius * random.between(0.12, 0.45))];
    return { kind: 'line', points, width: random.between(2.5, 6), paint: place % 3 ? palette.killSpark : palette.gold };
  });
  const fireball = [glow(centre, radius * 2.8, palette.killSpark, 0.9), glow(centre, radius * 1.7, palette.text, 1)];
  return fireball.concat(styled(sparks.concat(body(0.34)), style));
}

function pointsMarks(strikes: readonly StagedStrike[], direction: Point, palette: Palette): Mark[] {
  const size = 44;
  const maxWidth = 130;
  const marks: Mark[] = [];
  // Beside a steep beam, all on the side with more room; above a flat one.
  const steep = Math.abs(direction.x) < 0.8;
  const lean = strikes.reduce((sum, { centre }) => sum + centre.x - (STAGE.left + STAGE.right) / 2, 0);
  const side = lean > 20 * strikes.length ? -1 : 1;
  let lastY = Infinity;
  for (const { strike, centre, radius } of strikes) {
    if (!isKill(strike)) continue;
    // A boss fills the stage's width, so its points go above it.
    const isBeside = steep && !isBoss(strike.size);
    const x = centre.x + (isBeside ? side * (radius * 1.45 + maxWidth / 2) : steep ? -side * maxWidth : 0);
    const y = Math.min(isBeside ? centre.y : centre.y - radius * (steep ? 1.4 : 1) - size, lastY - size);
    lastY = y;
    const at = { x: clamp(x, STAGE.left + maxWidth / 4, STAGE.right + 15 - maxWidth / 2), y: Math.max(size, y) };
    const label = { kind: 'text', text: `+${formatNumber(strike.points)}`, align: 'center', size, maxWidth } as const;
    marks.push(
      { ...label, at: { x: at.x + 2, y: at.y + 3 }, paint: palette.skyBottom },
      { ...label, at, paint: palette.gold },
    );
  }
  return marks;
}
