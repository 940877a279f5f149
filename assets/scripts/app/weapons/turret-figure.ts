import type { Point } from '../../core/field';
import type { Mark } from '../../platform/drawing';
import { lit, withAlpha } from '../drawing/colour';
import { glow, offset, polar } from '../drawing/shapes';
import type { Palette } from '../themes/theme';
import type { Tube, WeaponLook } from './weapon-look';

/** From the turret's centre to the end of its barrel, in field pixels. */
export const MUZZLE_PX = 104;

export function barrelMarks(pivot: Point, direction: Point, scale: number, look: WeaponLook, palette: Palette): Mark[] {
  const tube = (
    { along: [from, to], halfWidths: [fromHalf, toHalf], across = [0, 0], finish }: Tube,
    side: number,
  ): Mark[] => {
    const at = (along: number, off: number): Point =>
      offset(pivot, direction, along * scale, (off + side * across[along === from ? 0 : 1]) * scale);
    const colour = finish === 'steel' ? lit(palette.planet, 0.22) : lit(look.colour, finish);
    const points = [at(from, -fromHalf), at(to, -toHalf), at(to, toHalf), at(from, fromHalf), at(from, -fromHalf)];
    const middleOf = (edge: number): Point =>
      offset(
        pivot,
        direction,
        from * scale,
        (edge * Math.max(fromHalf, toHalf) + (side * (across[0] + across[1])) / 2) * scale,
      );
    const stops = [
      [0, lit(colour, -0.1)],
      [0.28, lit(colour, 0.45)],
      [0.55, colour],
      [1, lit(colour, -0.5)],
    ] as const;
    return [
      { kind: 'line', points, width: 4 * scale, paint: lit(colour, -0.8) },
      { kind: 'polygon', points, paint: { from: middleOf(-1), to: middleOf(1), stops } },
    ];
  };
  return look.tubes.reduce<Mark[]>(
    (marks, piece) => marks.concat(piece.across ? tube(piece, -1) : [], tube(piece, 1)),
    [],
  );
}

export function domeMarks(centre: Point, scale: number, palette: Palette): Mark[] {
  const ball = (radius: number, colour: string): Mark => {
    const stops = [
      [0, lit(colour, 0.3)],
      [0.5, colour],
      [1, lit(colour, -0.6)],
    ] as const;
    const paint = { centre: polar(centre, -2.1, radius * scale * 0.5), radius: radius * scale * 1.5, stops };
    return { kind: 'disc', centre, radius: radius * scale, paint };
  };
  const ring = (radius: number, width: number, paint: string): Mark => ({
    kind: 'ring',
    centre,
    radius: radius * scale,
    width: width * scale,
    paint,
  });
  const seams = Array.from({ length: 8 }, (_, place): Mark => {
    const radians = (Math.PI * (place + 0.5)) / 4;
    const points = [polar(centre, radians, 30 * scale), polar(centre, radians, 40 * scale)];
    return { kind: 'line', points, width: 2 * scale, paint: withAlpha(palette.rim, 0.45) };
  });
  return [glow(centre, 84 * scale, palette.rim, 1), ball(48, lit(palette.planet, -0.15))].concat(seams, [
    ring(47, 6, palette.rim),
    ring(47, 1.6, lit(palette.rim, 0.8)),
    ring(23, 5, palette.ink),
    ball(19, palette.barrel),
  ]);
}
