// The meteors, bosses, turret, weapons and side missions of a theme, from the same figures that the card draws.
import { MENUS_BUNDLE } from '../../assets/scripts/app/bundles/bundle-names';
import { withAlpha } from '../../assets/scripts/app/drawing/colour';
import { pixelate } from '../../assets/scripts/app/drawing/pixelate';
import { pointsFrom, polar } from '../../assets/scripts/app/drawing/shapes';
import { meteorLookOf } from '../../assets/scripts/app/meteors/all-looks';
import { BOSS_REACH } from '../../assets/scripts/app/meteors/boss-figure';
import type { Theme } from '../../assets/scripts/app/themes/theme';
import { WEAPON_LOOKS } from '../../assets/scripts/app/weapons/all-looks';
import { barrelMarks, domeMarks } from '../../assets/scripts/app/weapons/turret-figure';
import { SIGNS_PER_STRIP } from '../../assets/scripts/app/weapons/weapon-look';
import type { WeaponLook } from '../../assets/scripts/app/weapons/weapon-look';
import { BOSS_KINDS } from '../../assets/scripts/core/bosses/all-bosses';
import type { Point } from '../../assets/scripts/core/field';
import { TUNING } from '../../assets/scripts/core/tuning';
import type { Mark } from '../../assets/scripts/platform/drawing';
import { MISSION_TOOLS } from '../missions/mission-tools';
import type { MissionPicture } from '../missions/mission-tools';
import { figure } from './canvas';
import type { Artwork } from './canvas';
import { PLAIN_ROCK, ROCK_FRAME, ROCK_GREY } from './plain-rock';

/** Picture pixels for each field pixel: about what a sharp phone shows. */
const DETAIL = 1.5;
const BOSS_SIDE = 320;

/** A bubble with six plates on its rim, in white for the game to tint. */
function shieldMarks(centre: Point, radius: number): Mark[] {
  const stops = [0, 0.7, 0.9, 1].map((at) => [at, withAlpha('#ffffff', 0.03 + 0.3 * at ** 8)] as const);
  const plates = [0, 1, 2, 3, 4, 5].map((plate): Mark => {
    const points = [0.12, 0.3, 0.5, 0.7, 0.88].map((at) => polar(centre, ((plate + at) * Math.PI) / 3, radius));
    return { kind: 'line', points, width: radius * 0.055, paint: '#ffffff' };
  });
  return [{ kind: 'disc', centre, radius, paint: { centre, radius, stops } }, ...plates];
}

function signMark({ sign }: WeaponLook, centre: Point, side: number): Mark {
  const reach = side / 2 - 2;
  const points = pointsFrom(sign).map(({ x, y }) => ({ x: centre.x + reach * x, y: centre.y + reach * y }));
  return { kind: 'polygon', points, paint: '#ffffff' };
}

export function figuresOf({ name, bundle, palette, pixelPx }: Theme): Artwork[] {
  const artwork = (
    part: string,
    width: number,
    height: number,
    draw: (centre: Point) => Mark[],
    pixel = DETAIL,
  ): Artwork => ({
    name: `${name}/${part}`,
    render() {
      return figure(width, height, pixelate(draw({ x: width / 2, y: height / 2 }), pixelPx * pixel));
    },
  });
  const guideOf = (look: WeaponLook): Artwork => {
    const [side, pitch] = [Math.round(look.guide.signPx * DETAIL), look.guide.pitchPx * DETAIL];
    return artwork(
      `guide-${look.weapon.name}`,
      side,
      pitch * SIGNS_PER_STRIP,
      ({ x }) =>
        Array.from({ length: SIGNS_PER_STRIP }, (_, place) => signMark(look, { x, y: (place + 0.5) * pitch }, side)),
      1,
    );
  };
  const drawn = ({ part, width, height, draw, pixel }: MissionPicture, fullName: string): Artwork => ({
    ...artwork(part, width, height, draw, pixel),
    name: fullName,
  });
  const bodyOf = (kindId: string, side: number, radius: number, pixel: number): Artwork => {
    const look = meteorLookOf(kindId);
    const [own, other] = look.colours(palette);
    const style = { radius, palette, colour: other ? ROCK_GREY : own, burst: 0 };
    return artwork(look.picture, side, side, (centre) => look.figure({ ...style, centre }), pixel);
  };
  return [
    ...Object.entries(TUNING.meteors).map(([id, { radiusPx }]) =>
      bodyOf(id, Math.round(2 * radiusPx * DETAIL * ROCK_FRAME), radiusPx * DETAIL, 2.25),
    ),
    drawn(PLAIN_ROCK, `${name}/rock`),
    ...MISSION_TOOLS.flatMap(({ kind, pictures }) =>
      pictures(palette).flatMap((picture) => [
        drawn(picture, `${kind.name}/${name}-${picture.part}`),
        ...(picture.isOnTile && bundle === undefined
          ? [drawn(picture, `${MENUS_BUNDLE}/${kind.name}/${picture.part}`)]
          : []),
      ]),
    ),
    ...BOSS_KINDS.map(({ id }) => bodyOf(id, BOSS_SIDE, BOSS_SIDE / 2 / BOSS_REACH - 2, 1.25)),
    artwork('shield', 224, 224, (centre) => shieldMarks(centre, 106), 1),
    artwork('turret-dome', 252, 252, (centre) => domeMarks(centre, DETAIL, palette)),
    ...WEAPON_LOOKS.flatMap((look) => [
      artwork(`barrel-${look.weapon.name}`, 168, 168, ({ x }) =>
        barrelMarks({ x, y: 168 }, { x: 0, y: -1 }, DETAIL, look, palette),
      ),
      artwork(`sign-${look.weapon.name}`, 48, 48, (centre) => [signMark(look, centre, 48)]),
      guideOf(look),
    ]),
  ];
}
