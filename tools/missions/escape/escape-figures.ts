import type { Point } from '../../../assets/scripts/core/field';
import type { Mark } from '../../../assets/scripts/platform/drawing';
import { lit } from '../../../assets/scripts/app/drawing/colour';
import { edged, offset, pointsFrom } from '../../../assets/scripts/app/drawing/shapes';
import type { Palette } from '../../../assets/scripts/app/themes/theme';

const HULL = '#e9f0ff';

/** A round pod with a visor, a fin each side and a nozzle. `radius` is the hull's. */
export function podMarks(centre: Point, heading: Point, radius: number, { barrel, rim, ink }: Palette): Mark[] {
  const at = (along: number, across: number): Point => offset(centre, heading, along * radius, across * radius);
  const part = (pairs: readonly number[], colour: string, side = 1): Mark[] =>
    edged(
      pointsFrom(pairs).map(({ x, y }) => at(x, side * y)),
      colour,
      ink,
      0.07 * radius,
    );
  const disc = (along: number, across: number, size: number, paint: string): Mark => ({
    kind: 'disc',
    centre: at(along, across),
    radius: size * radius,
    paint,
  });
  const fin = [0, 0.8, -0.75, 1.12, -1.2, 1.1, -0.8, 0.3];
  return part(fin, barrel, -1).concat(
    part(fin, lit(barrel, -0.2)),
    part([-0.7, -0.3, -1.24, -0.42, -1.24, 0.42, -0.7, 0.3], lit(HULL, -0.5)),
    disc(0, 0, 1, ink),
    disc(0, 0, 0.93, lit(HULL, -0.28)),
    disc(0.02, -0.1, 0.82, HULL),
    disc(0.3, -0.06, 0.56, ink),
    disc(0.3, -0.06, 0.47, lit(rim, -0.25)),
    disc(0.33, -0.13, 0.38, rim),
    disc(0.44, -0.26, 0.13, '#ffffff'),
    disc(-0.52, 0, 0.12, barrel),
  );
}
