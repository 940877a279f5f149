// A shot as the card shows it, in the theme's own pictures.
import { clamp } from '../../core/field';
import type { Point } from '../../core/field';
import { directionTo, distanceAlong, distanceBetween } from '../../core/geometry';
import { isBoss } from '../../core/kinds';
import { Random } from '../../core/random';
import { isKill } from '../../core/shot/shot';
import type { Shot } from '../../core/shot/shot';
import { LASER } from '../../core/weapons/laser';
import type { Weapon } from '../../core/weapons/weapon';
import type { DrawingMark, Mark } from '../../platform/drawing';
import { meteorLookOf } from '../meteors/all-looks';
import { PICTURE_DIAMETERS, picturesOfMeteor } from '../meteors/meteor-look';
import { formatNumber } from '../text/format';
import { lit, withAlpha } from '../themes/colour';
import type { Palette } from '../themes/theme';
import { MUZZLE_PX } from '../weapons/weapon-look';
import { pictureMarks, radiansAlong } from './card-art';
import { groundMarks } from './card-backdrop';
import type { SceneStyle } from './card-layout';
import { glow, offset, polar } from './shapes';
import { drawnBeams, STAGE, stageShot, stageSpread, TURRET_SCALE, TURRET_Y } from './shot-stage';
import type { StagedStrike } from './shot-stage';

/** The sides of the turret's pictures, in field pixels. */
const DOME_PX = 252;
const BARREL_PX = 168;
/** The beam is drawn this long, which takes it off the card in any direction. */
const BEAM_PX = 1400;
const SPARKS = 16;
/** Further kills get only a glow, since a host's canvas is slow. */
const MOST_BLASTS = 12;
const SPARKS_PER_SHARD = 3;

interface CardBeam {
  readonly muzzle: Point;
  readonly direction: Point;
  readonly length: number;
  readonly halfWidth: number;
}

/** The turret firing this shot. `isScored` adds each kill's points. */
export function shotMarks(shot: Shot, weapon: Weapon, style: SceneStyle, isScored: boolean): DrawingMark[] {
  const { art, palette } = style;
  const { turret, scale, strikes } = stageShot(shot);
  const colour = palette.tiers[shot.tier.name];
  const muzzleOf = (direction: Point): Point => offset(turret, direction, MUZZLE_PX * TURRET_SCALE);
  const beams = drawnBeams(shot.beams).map(({ direction, halfWidthPx, reachPx }, beam): CardBeam => {
    const muzzle = muzzleOf(direction);
    const stop = reachPx < Infinity ? strikes.find(({ strike }) => strike.beam === beam) : undefined;
    const length = stop ? distanceAlong(direction, stop.centre, muzzle) : BEAM_PX;
    return { muzzle, direction, length, halfWidth: (beam === 0 ? 8 : 3) + halfWidthPx * Math.min(scale, 1) * 0.55 };
  });
  const spill = glow(offset(turret, shot.direction, 380), 520, colour, 0.45);
  const kills = strikes.filter(({ strike }) => isKill(strike));

  const marks = groundMarks(art, turret, TURRET_SCALE).concat(spill);
  for (const beam of beams) marks.push(...beamMarks(beam, colour, style));
  for (const kill of kills) marks.push(...blastMarks(kill, style));
  for (const { strike, centre, radius } of strikes)
    marks.push(...meteorMarks(strike.size, centre, radius, style, strike.targetId));
  // The beams again, thinner and on top, so that they are seen to go through.
  for (const beam of beams)
    marks.push(
      lightAlong(beam, 1.5, colour, 0.9),
      lightAlong(beam, 0.8, '#ffffff', 1),
      lightAlong(beam, 0.6, '#ffffff', 1),
    );
  for (const { centre, radius } of kills)
    marks.push(...flareMarks(offset(centre, shot.direction, -0.8 * radius), Math.min(radius, 80), palette.gold, style));
  return marks.concat(
    turretMarks(turret, shot.direction, weapon, style),
    flareMarks(muzzleOf(shot.direction), 110, colour, style),
    isScored ? pointsMarks(strikes, shot.direction, palette) : [],
  );
}

/** Whether it reached more than its first turret's beams did. */
export function isSpread({ beams, blasts }: Shot): boolean {
  return blasts.length > 0 || drawnBeams(beams).length < beams.length;
}

/** The turret firing into a whole formation, which goes up at once. */
export function spreadMarks(shot: Shot, weapon: Weapon, style: SceneStyle): DrawingMark[] {
  const { turret, strikes } = stageSpread(shot);
  const colour = style.palette.tiers[shot.tier.name];
  const aim = strikes.find(({ strike }) => strike.targetId === shot.strikes[0]?.targetId)?.centre ?? turret;
  const direction = directionTo(aim, turret);
  const muzzle = offset(turret, direction, MUZZLE_PX * TURRET_SCALE);
  const beam = {
    muzzle,
    direction,
    length: distanceAlong(direction, aim, muzzle),
    halfWidth: 8 + 0.4 * shot.tier.halfWidthPx,
  };
  const kills = strikes.filter(({ strike }) => isKill(strike));
  const marks = groundMarks(style.art, turret, TURRET_SCALE).concat(beamMarks(beam, colour, style));
  for (const kill of kills.slice(0, MOST_BLASTS)) marks.push(...blastMarks(kill, style));
  for (const { centre, radius } of kills.slice(MOST_BLASTS))
    marks.push(glow(centre, 2.4 * radius, style.palette.killSpark, 0.7));
  for (const { strike, centre, radius } of strikes)
    marks.push(...meteorMarks(strike.size, centre, radius, style, strike.targetId));
  return marks.concat(
    onwardMarks(shot, strikes, colour),
    flareMarks(aim, 70, colour, style),
    turretMarks(turret, direction, weapon, style),
    flareMarks(muzzle, 110, colour, style),
  );
}

/** Each jump of lightning, and each beam that a prism sent on, as far as the last thing that it hit. */
function onwardMarks({ beams }: Shot, strikes: readonly StagedStrike[], colour: string): Mark[] {
  const marks: Mark[] = [];
  beams.forEach(({ origin, depth }, beam) => {
    const from = strikes.find(({ strike }) => depth > 0 && strike.x === origin.x && strike.y === origin.y)?.centre;
    const to = strikes.filter(({ strike }) => strike.beam === beam).pop()?.centre;
    if (!from || !to) return;
    const part = { muzzle: from, direction: directionTo(to, from), length: distanceBetween(to, from), halfWidth: 7 };
    marks.push(lightAlong(part, 3, colour, 1), lightAlong(part, 0.9, '#ffffff', 1));
  });
  return marks;
}

/** For a run with no kill: a silent turret under whole meteors. */
export function idleTurretMarks(weapon: Weapon, style: SceneStyle): DrawingMark[] {
  const turret = { x: (STAGE.left + STAGE.right) / 2, y: TURRET_Y };
  return groundMarks(style.art, turret, TURRET_SCALE).concat(
    meteorMarks('L', { x: turret.x + 70, y: 170 }, 96, style),
    meteorMarks('M', { x: turret.x - 110, y: 320 }, 72, style),
    meteorMarks('S', { x: turret.x + 100, y: 430 }, 52, style),
    turretMarks(turret, { x: 0, y: -1 }, weapon, style),
  );
}

export function meteorMarks(kindId: string, centre: Point, radius: number, { art }: SceneStyle, id = 0): DrawingMark[] {
  const picture = picturesOfMeteor(meteorLookOf(kindId), id, 1)
    .map((name) => art.named(name))
    .find(Boolean);
  return pictureMarks(picture ?? null, centre, 2 * PICTURE_DIAMETERS * radius);
}

/** The white picture cannot be tinted here, so its colour is a glow under it. */
export function flareMarks(centre: Point, radius: number, colour: string, { art }: SceneStyle): DrawingMark[] {
  const marks: DrawingMark[] = [glow(centre, radius, colour, 0.9), glow(centre, 0.5 * radius, '#ffffff', 1)];
  return marks.concat(pictureMarks(art.named('flare'), centre, 2.6 * radius));
}

function turretMarks(centre: Point, direction: Point, weapon: Weapon, { art }: SceneStyle): DrawingMark[] {
  const barrel = art.named(`barrel-${weapon.name}`) ?? art.named(`barrel-${LASER.name}`);
  const side = BARREL_PX * TURRET_SCALE;
  const pose = { height: side, radians: radiansAlong(direction) };
  return pictureMarks(barrel, offset(centre, direction, side / 2), side, pose).concat(
    pictureMarks(art.named('turret-dome'), centre, DOME_PX * TURRET_SCALE),
  );
}

function beamMarks(beam: CardBeam, colour: string, { art }: SceneStyle): DrawingMark[] {
  const { muzzle, direction, length, halfWidth } = beam;
  const pose = { height: length, radians: radiansAlong(direction) };
  const marks: DrawingMark[] = [lightAlong(beam, 4, colour, 1), lightAlong(beam, 2.2, colour, 1)];
  return marks.concat(pictureMarks(art.named('beam-core'), offset(muzzle, direction, length / 2), 2 * halfWidth, pose));
}

/** A band of light that fades out `spread` half-widths to each side of a beam. */
export function lightAlong(
  { muzzle, direction, length, halfWidth }: CardBeam,
  spread: number,
  colour: string,
  alpha: number,
): Mark {
  const reach = spread * halfWidth;
  const at = (along: number, across: number): Point => offset(muzzle, direction, along, across);
  const stops = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1].map(
    (share) =>
      [share, withAlpha(colour, Math.round(100 * alpha * Math.pow(Math.sin(Math.PI * share), 3)) / 100)] as const,
  );
  const widened = Math.min(length, 0.6 * reach);
  const points = [at(0, 0), at(widened, -reach), at(length, -reach), at(length, reach), at(widened, reach)];
  return { kind: 'polygon', points, paint: { from: at(0, -reach), to: at(0, reach), stops } };
}

/** What is seen around a meteor that is being destroyed. */
function blastMarks({ strike, centre, radius }: StagedStrike, style: SceneStyle): DrawingMark[] {
  const { art, palette } = style;
  const random = new Random(strike.targetId);
  // The shards' own picture is grey, to be tinted.
  const debris = art.named(meteorLookOf(strike.size).picture);
  const marks: DrawingMark[] = [glow(centre, radius * 3, palette.killSpark, 0.7)];
  marks.push(...pictureMarks(art.named('fireball'), centre, 4.2 * radius, { radians: random.between(0, 6) }));
  for (let spark = 0; spark < SPARKS; spark++) {
    const radians = (2 * Math.PI * (spark + random.fraction())) / SPARKS;
    const distance = radius * random.between(1.3, 2.1);
    const [from, to] = [polar(centre, radians, distance - 0.6 * radius), polar(centre, radians, distance)];
    const stops = [
      [0, withAlpha(palette.killSpark, 0)],
      [1, lit(palette.gold, 0.4)],
    ] as const;
    marks.push({ kind: 'line', points: [from, to], width: random.between(1.5, 4), paint: { from, to, stops } });
    if (spark % SPARKS_PER_SHARD === 0) marks.push(...pictureMarks(debris, to, random.between(18, 40), { radians }));
  }
  return marks;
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
    const at = { x: clamp(x, STAGE.left + maxWidth / 4, STAGE.right - maxWidth / 2), y: Math.max(STAGE.top + size, y) };
    const label = { kind: 'text', text: `+${formatNumber(strike.points)}`, align: 'center', size, maxWidth } as const;
    marks.push({ ...label, at, paint: palette.gold, outline: palette.skyBottom });
  }
  return marks;
}
