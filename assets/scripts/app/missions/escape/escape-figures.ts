import type { Point } from '../../../core/field';
import type { Mark } from '../../../platform/drawing';
import { lit } from '../../drawing/colour';
import { edged, offset, pointsFrom } from '../../drawing/shapes';
import { rockMarks } from '../../meteors/rock-figure';
import type { Palette } from '../../themes/theme';
import { CARD_STAGE } from '../mission-card';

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

/** The wall changes colour as the flight goes on. */
export function wallColour(gate: number, { tiers }: Palette): string {
  return [tiers.S, tiers.M, tiers.XL, tiers.L][Math.floor(gate / 10) % 4] ?? tiers.S;
}

/** For the card: the pod on its way into a gap. */
export function gateMarks(gate: number, palette: Palette): Mark[] {
  const { x, y } = CARD_STAGE;
  const [centre, heading] = [
    { x: x - 40, y: y + 10 },
    { x: 0.94, y: -0.34 },
  ];
  const flame = pointsFrom([-90, -26, -90, 26, -210, 0]).map((at) => offset(centre, heading, at.x, at.y));
  return [-430, -320, -210, 450, 340, 230]
    .reduce<Mark[]>((marks, down, place) => {
      const at = { x: x + 130 + 8 * (place % 2), y: y + down };
      return marks.concat(
        rockMarks({ size: place % 2 ? 'M' : 'L', centre: at, radius: 82, colour: wallColour(gate, palette) }),
      );
    }, [])
    .concat(edged(flame, palette.gold, palette.barrel, 8), podMarks(centre, heading, 80, palette));
}
