// Panels, buttons and lamps.
import { lit, withAlpha } from '../../assets/scripts/app/drawing/colour';
import { SPACE_FLEET } from '../../assets/scripts/app/themes/space-fleet';
import { circle, downward, FACES, light, ramp, rounded, sketch, trace } from './canvas';
import type { Artwork, Pen } from './canvas';

const { palette } = SPACE_FLEET;

const BUTTON_BLUE = '#2459c4';

function drawPanel(pen: Pen): void {
  pen.fillStyle = downward(pen, -48, 48, [
    [0, withAlpha('#162a66', 0.94)],
    [1, withAlpha('#0b1740', 0.94)],
  ]);
  rounded(pen, -46, -46, 92, 92, 32).fill();
  pen.strokeStyle = downward(pen, -48, 48, [
    [0, withAlpha(palette.rim, 0.7)],
    [0.4, withAlpha(palette.rim, 0.3)],
    [1, withAlpha(palette.rim, 0.2)],
  ]);
  pen.lineWidth = 2;
  pen.stroke();
}

function button(name: string, colour: string): Artwork {
  const draw = (pen: Pen): void => {
    pen.fillStyle = lit(colour, -0.5);
    rounded(pen, -42, -48, 84, 102, 30).fill();
    pen.fillStyle = downward(pen, -54, 46, [
      [0, lit(colour, 0.34)],
      [0.5, lit(colour, 0.04)],
      [1, lit(colour, -0.08)],
    ]);
    rounded(pen, -42, -54, 84, 100, 30).fill();
    pen.strokeStyle = downward(pen, -54, 46, [
      [0, withAlpha('#ffffff', 0.75)],
      [0.45, withAlpha('#ffffff', 0.1)],
      [1, withAlpha('#ffffff', 0.16)],
    ]);
    pen.lineWidth = 2;
    rounded(pen, -40.5, -52.5, 81, 97, 29).stroke();
  };
  return { name, borders: [36, 36, 36, 42], render: () => sketch(88, 112, draw) };
}

function drawRoundButton(pen: Pen): void {
  pen.fillStyle = withAlpha('#14265c', 0.85);
  circle(pen, 0, 0, 56).fill();
  pen.strokeStyle = withAlpha(palette.rim, 0.6);
  pen.lineWidth = 3;
  pen.stroke();
}

function drawLamp(pen: Pen, isLit: boolean): void {
  const colour = isLit ? palette.danger : '#14265c';
  pen.shadowColor = withAlpha(palette.danger, isLit ? 1 : 0);
  pen.shadowBlur = 16;
  pen.fillStyle = downward(pen, -20, 20, [
    [0, lit(colour, isLit ? 0.3 : -0.4)],
    [1, colour],
  ]);
  circle(pen, 0, 0, 20).fill();
  pen.shadowBlur = 0;
  pen.lineWidth = 3;
  pen.strokeStyle = isLit ? lit(colour, 0.6) : withAlpha(palette.rim, 0.65);
  pen.stroke();
  if (!isLit) return;
  pen.lineWidth = 5;
  pen.strokeStyle = '#ffffff';
  trace(pen, -7, -7, 7, 7).stroke();
  trace(pen, 7, -7, -7, 7).stroke();
}

function drawHand(pen: Pen): void {
  pen.rotate(-0.35);
  const parts = (): void => {
    for (const [left, top] of [
      [-22, -62],
      [0, -22],
      [20, -16],
      [38, -8],
    ] as const) {
      rounded(pen, left, top, left < 0 ? 23 : 19, 30 - top, 11).fill();
      pen.stroke();
    }
    pen.beginPath();
    pen.moveTo(-22, 20);
    pen.bezierCurveTo(-40, -10, -58, 4, -48, 20);
    pen.bezierCurveTo(-28, 50, -20, 66, 14, 66);
    pen.bezierCurveTo(48, 66, 57, 44, 57, 14);
  };
  pen.translate(-4, -2);
  pen.strokeStyle = '#9db4e0';
  pen.lineWidth = 2.5;
  parts();
  pen.fill();
  pen.stroke();
}

/** In the green of the 8+ class. */
function drawAgeBadge(pen: Pen): void {
  rounded(pen, -54, -69, 108, 138, 14).fill();
  pen.fillStyle = '#2fa84f';
  rounded(pen, -48, -63, 96, 96, 9).fill();
  pen.textAlign = 'center';
  pen.fillStyle = '#ffffff';
  pen.font = `70px "${FACES.display}"`;
  pen.fillText('8+', 0, 10);
  pen.fillStyle = palette.ink;
  pen.font = `24px "${FACES.chineseText}"`;
  pen.fillText('适龄提示', 0, 60);
}

function drawOutline(pen: Pen): void {
  pen.lineWidth = 4;
  pen.strokeRect(-10, -10, 20, 20);
}

export const INTERFACE: readonly Artwork[] = [
  { name: 'ui/panel', borders: [36, 36, 36, 36], render: () => sketch(96, 96, drawPanel) },
  button('ui/button-main', palette.barrel),
  button('ui/button', BUTTON_BLUE),
  { name: 'ui/button-round', render: () => sketch(120, 120, drawRoundButton) },
  {
    name: 'ui/pill',
    borders: [30, 30, 30, 30],
    render: () => sketch(64, 64, (pen) => rounded(pen, -31, -31, 62, 62, 29).fill()),
  },
  { name: 'ui/disc', render: () => sketch(96, 96, (pen) => circle(pen, 0, 0, 46).fill()) },
  { name: 'ui/solid', render: () => light(8, 8, () => 1) },
  { name: 'ui/bar', render: () => sketch(480, 16, (pen) => rounded(pen, -239, -7, 478, 14, 7).fill()) },
  { name: 'ui/segment', render: () => sketch(72, 32, (pen) => trace(pen, -26, -14, 35, -14, 26, 14, -35, 14).fill()) },
  { name: 'ui/pip', render: () => sketch(48, 48, (pen) => trace(pen, 0, -22, 19, 0, 0, 22, -19, 0).fill()) },
  { name: 'ui/lamp-off', render: () => sketch(76, 76, (pen) => drawLamp(pen, false)) },
  { name: 'ui/lamp-on', render: () => sketch(76, 76, (pen) => drawLamp(pen, true)) },
  { name: 'ui/hand', render: () => sketch(144, 144, drawHand) },
  {
    name: 'ui/rays',
    render: () =>
      light(192, 192, (x, y) => {
        const ray = ramp(Math.cos(12 * Math.atan2(y, x)), -0.2, 0.6);
        return (0.25 + 0.55 * ray) * Math.max(0, 1 - Math.hypot(x, y)) ** 1.3;
      }),
  },
  { name: 'ui/age-badge', render: () => sketch(112, 142, drawAgeBadge) },
  { name: 'ui/outline', borders: [8, 8, 8, 8], render: () => sketch(24, 24, drawOutline) },
  { name: 'ui/shade', render: () => light(8, 64, (_, y) => ramp(y, -1, -0.3)) },
];
