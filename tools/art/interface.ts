// The kit that every screen is built from: panels, buttons, tabs and lamps.
import { Path2D } from '@napi-rs/canvas';
import { AGE_YEARS } from '../../assets/scripts/app/text/legal-texts';
import { SPACE_FLEET } from '../../assets/scripts/app/themes/space-fleet';
import type { Pixels } from '../project/picture';
import { circle, downward, FACES, light, ramp, rounded, sketch, trace } from './canvas';
import type { Artwork, Pen, Rgba } from './canvas';
import { bevel, mix, paintOf, plate, withShades } from './plate';
import type { Spot } from './plate';

const { palette } = SPACE_FLEET;

const SEAM = paintOf('#03060e');
const CYAN = paintOf(palette.rim);
const HOT_CYAN = paintOf('#c8f1ff');
const WHITE = paintOf('#ffffff');

function steel(facing: number): Rgba {
  return bevel('#141b2b', '#46546f', '#b4c6e4', facing);
}

function fromTop(top: string, bottom: string, share: number, alpha = 1): Rgba {
  return mix(paintOf(top, alpha), paintOf(bottom, alpha), share);
}

/** Dark glass in a steel frame, which is armoured and lit at its two large corners. */
function drawPanel(): Pixels {
  return plate(144, 144, [30, 10, 30, 10], ({ x, y, down, depthPx, facing }) => {
    const fromCorner = Math.min(x + y, 288 - x - y);
    const isArmoured = fromCorner < 66;
    const framePx = isArmoured ? 12 : 6;
    if (depthPx < 1) return SEAM;
    if (depthPx < 3) return steel(facing);
    if (isArmoured && fromCorner < 56 && depthPx > 5.5 && depthPx < 8.5) return HOT_CYAN;
    if (depthPx < framePx)
      return mix(steel(0.3 * facing - 0.35), CYAN, 0.75 * ramp(fromCorner, 62, 52) * ramp(Math.abs(depthPx - 7), 4, 1));
    if (depthPx < framePx + 1.5) return SEAM;
    const glass = fromTop('#122140', '#080f22', ramp(down, 0.42, 0.58), 0.97);
    return mix(glass, CYAN, depthPx < framePx + 3 ? 0.4 : 0.1 * ramp(depthPx, 30, 6));
  });
}

function drawButton(): Pixels {
  return plate(88, 112, [20, 6, 20, 6], ({ x, y, down, depthPx, facing }) => {
    if (depthPx < 1.5) return SEAM;
    if (depthPx < 4.5) return steel(facing);
    const face = down < 0.48 ? fromTop('#44567a', '#2f3e5d', down / 0.48) : fromTop('#26334f', '#1b253c', 2 * down - 1);
    const line = ramp(Math.min(x - 14, 62 - x), 0, 4);
    if (Math.abs(y - 103) < 1) return mix(face, HOT_CYAN, line);
    return mix(face, CYAN, 0.55 * line * Math.exp(-Math.abs(y - 103) / 6));
  });
}

function drawMainButton(): Pixels {
  return plate(104, 112, [20, 6, 20, 6], ({ x, y, down, depthPx, facing }) => {
    if (depthPx < 1.5) return paintOf('#2a1000');
    if (depthPx < 5.5) return bevel('#8f3400', '#ffab2e', '#fff6cf', facing);
    const face = down < 0.48 ? fromTop('#ffdb66', '#ffb52e', down / 0.48) : fromTop('#ff9f1a', '#f57a0c', 2 * down - 1);
    // Warning stripes fade in from both ends, and stop short of the part that is stretched.
    const stripe = (x + y) % 20 < 10 ? ramp(Math.min(x, 104 - x), 42, 4) : 0;
    return mix(mix(face, paintOf('#b84300'), 0.42 * stripe), paintOf('#ffe9a0'), 0.5 * ramp(depthPx, 11, 4));
  });
}

function drawRoundButton(): Pixels {
  return plate(120, 120, [32, 32, 32, 32], ({ x, y, down, depthPx, facing }) => {
    if (depthPx < 2) return SEAM;
    if (depthPx < 6) return steel(facing);
    if (depthPx < 10) return steel(0.3 * facing - 0.4);
    if (depthPx < 12) return SEAM;
    const face = fromTop('#24365a', '#0c152b', down, 0.95);
    return depthPx < 14.5 ? mix(face, CYAN, Math.abs(x - y) < 44 ? 1 : 0.3) : face;
  });
}

/** It sits on a panel's top edge, and carries the heading. */
function drawHeader(): Pixels {
  return plate(144, 88, [44, 44, 44, 44], ({ x, down, depthPx, facing }) => {
    if (depthPx < 1.5) return SEAM;
    if (depthPx < 5) return steel(facing);
    const face = down < 0.5 ? fromTop('#3a4b6d', '#26344f', 2 * down) : fromTop('#1e2a44', '#151e33', 2 * down - 1);
    const end = ramp(Math.min(x, 144 - x), 44, 36);
    return Math.abs(depthPx - 14) < 1.5
      ? mix(face, HOT_CYAN, end)
      : mix(face, CYAN, 0.7 * end * ramp(Math.abs(depthPx - 14), 6, 0));
  });
}

/** Raised: a row or a tile. */
function paintCard({ down, depthPx, facing }: Spot): Rgba {
  if (depthPx < 2) return bevel('#18233b', '#35476b', '#7189b5', facing);
  return fromTop('#213152', '#131d35', ramp(down, 0.2, 0.8), 0.96);
}

/** Sunk: the track of a row of tabs, or the ground of a chart. */
function paintWell({ depthPx, facing }: Spot): Rgba {
  if (depthPx < 2) return bevel('#1a2740', '#2b3d60', '#4f6a99', -facing);
  return paintOf('#050a18', 0.86);
}

/** The chosen one of a row of tabs. */
function paintTab({ y, down, depthPx, facing }: Spot): Rgba {
  if (depthPx < 2) return bevel('#2a8fd6', palette.rim, '#d8f5ff', facing);
  return mix(fromTop('#17579e', '#1878c9', down), CYAN, 0.8 * Math.exp((y - 62) / 9));
}

/** Dark glass, with a steel socket at its left for a lamp. */
function paintNotice({ x, down, depthPx, facing }: Spot): Rgba {
  if (depthPx < 1) return SEAM;
  if (depthPx < 4) return steel(facing);
  const pastSocket = x - 76 + 16 * down;
  if (pastSocket < 0) return fromTop('#1b2742', '#070c1a', down);
  if (pastSocket < 3) return steel(0.8 - down);
  if (pastSocket < 4.5 || depthPx < 5.5) return SEAM;
  return mix(fromTop('#1a2f58', '#0a132b', ramp(down, 0.3, 0.7)), CYAN, depthPx < 7 ? 0.4 : 0);
}

/** Corner brackets round a thin line, for the game to tint. */
function paintBrackets({ x, y, depthPx }: Spot): Rgba {
  const isCorner = Math.min(x, 72 - x) < 28 && Math.min(y, 72 - y) < 28;
  return paintOf('#ffffff', depthPx < (isCorner ? 5 : 2) ? 1 : 0.3 * ramp(depthPx, 22, 0));
}

/** A whole shield is bright. A spent one is drawn over it, dark and crossed out. */
function drawLamp(pen: Pen, isLit: boolean): void {
  const shield = new Path2D('M0-25L21-17V5L0 26L-21 5V-17Z');
  pen.lineJoin = 'miter';
  pen.lineCap = 'butt';
  pen.fillStyle = downward(pen, -25, 26, [
    [0, isLit ? '#4a1420' : '#c9f6ff'],
    [1, isLit ? '#1c0810' : '#1fa2f0'],
  ]);
  pen.fill(shield);
  pen.fillStyle = 'rgba(0,40,120,0.22)';
  pen.fill(new Path2D('M0-25L21-17V5L0 26Z'));
  pen.lineWidth = isLit ? 4 : 3;
  pen.strokeStyle = isLit ? '#c2384a' : '#ffffff';
  pen.stroke(shield);
  if (!isLit) return;
  pen.lineWidth = 5;
  pen.strokeStyle = '#ff6b78';
  pen.stroke(new Path2D('M-9-11L9 7M9-11L-9 7'));
}

function drawHand(pen: Pen): void {
  const glove = new Path2D('M-22-56l6-6h10l6 6v36h14l6 6h12l6 6h12l6 7v35L42 58H-10L-50 14l2-9l12-3l14 14Z');
  pen.rotate(-0.35);
  pen.translate(-4, -2);
  pen.strokeStyle = palette.ink;
  pen.lineWidth = 7;
  pen.stroke(glove);
  pen.fill(glove);
  pen.strokeStyle = '#9db4e0';
  pen.lineWidth = 3;
  pen.stroke(new Path2D('M0-18V6M19-12V8M38-6V11M-12 46H42'));
}

function drawStar(pen: Pen): void {
  const corner = (place: number): [number, number] => {
    const [radians, reach] = [(Math.PI * place) / 5, place % 2 === 0 ? 76 : 38];
    return [reach * Math.sin(radians), 6 - reach * Math.cos(radians)];
  };
  trace(pen, ...Array.from({ length: 10 }, (_, place) => corner(place)).flat()).fill();
  // Each facet is as bright as it faces the light.
  [0.22, 0.04, 0.38, 0.18, 0.42, 0.34, 0.1, 0.3, 0.08, 0].forEach((shadow, place) => {
    pen.fillStyle = `rgba(40,40,40,${shadow})`;
    trace(pen, 0, 6, ...corner(place), ...corner(place + 1)).fill();
  });
}

/** In the green of the 8+ class. */
function drawAgeBadge(pen: Pen): void {
  rounded(pen, -54, -69, 108, 138, 14).fill();
  pen.fillStyle = '#2fa84f';
  rounded(pen, -48, -63, 96, 96, 9).fill();
  pen.textAlign = 'center';
  pen.fillStyle = '#ffffff';
  pen.font = `70px "${FACES.display}"`;
  pen.fillText(`${AGE_YEARS}+`, 0, 10);
  pen.fillStyle = palette.ink;
  pen.font = `24px "${FACES.chineseText}"`;
  pen.fillText('适龄提示', 0, 60);
}

function drawOutline(pen: Pen): void {
  pen.lineWidth = 4;
  pen.strokeRect(-10, -10, 20, 20);
}

function sliced(name: string, acrossPx: number, downPx: number, render: () => Pixels): Artwork {
  return { name: `ui/${name}`, borders: [acrossPx, downPx, acrossPx, downPx], render };
}

function drawn(name: string, width: number, height: number, draw: (pen: Pen) => void): Artwork {
  return { name: `ui/${name}`, render: () => withShades(sketch(width, height, draw), 18) };
}

/** For a picture in which steps of shade cannot be seen. It then takes about half the room in the main package. */
function stepped(render: () => Pixels): () => Pixels {
  return () => withShades(render(), 52);
}

export const INTERFACE: readonly Artwork[] = [
  sliced('panel', 66, 66, drawPanel),
  sliced('header', 60, 0, stepped(drawHeader)),
  sliced('button-main', 44, 24, stepped(drawMainButton)),
  sliced('button', 36, 28, stepped(drawButton)),
  { name: 'ui/button-round', render: stepped(drawRoundButton) },
  sliced('card', 20, 20, () => plate(48, 96, [16, 4, 16, 4], paintCard)),
  sliced('well', 20, 20, () => plate(48, 48, [16, 4, 16, 4], paintWell)),
  sliced('tab', 20, 20, () => plate(48, 64, [13, 3, 13, 3], paintTab)),
  { name: 'ui/notice', borders: [84, 0, 24, 0], render: stepped(() => plate(112, 88, [20, 6, 20, 6], paintNotice)) },
  sliced('brackets', 32, 32, () => plate(72, 72, [16, 4, 16, 4], paintBrackets)),
  sliced('pill', 18, 18, () =>
    plate(48, 64, [14, 4, 14, 4], ({ down, depthPx, facing }) =>
      mix(WHITE, paintOf('#aeb4c4'), depthPx < 2 ? 0.4 - facing : 0.1 + 0.45 * down),
    ),
  ),
  sliced('outline', 8, 8, () => sketch(24, 24, drawOutline)),
  drawn('disc', 96, 96, (pen) => circle(pen, 0, 0, 46).fill()),
  drawn('bar', 480, 16, (pen) => trace(pen, -232, -7, 239, -7, 232, 7, -239, 7).fill()),
  drawn('segment', 72, 32, (pen) => trace(pen, -26, -14, 35, -14, 26, 14, -35, 14).fill()),
  drawn('pip', 48, 48, (pen) => trace(pen, 0, -22, 19, 0, 0, 22, -19, 0).fill()),
  drawn('lamp-off', 76, 76, (pen) => drawLamp(pen, false)),
  drawn('lamp-on', 76, 76, (pen) => drawLamp(pen, true)),
  drawn('hand', 144, 144, drawHand),
  drawn('star', 160, 160, drawStar),
  drawn('age-badge', 112, 142, drawAgeBadge),
  { name: 'ui/solid', render: () => light(8, 8, () => 1) },
  { name: 'ui/line', render: () => light(64, 4, (x) => ramp(Math.abs(x), 1, 0.2)) },
  {
    name: 'ui/rays',
    render: stepped(() =>
      light(128, 128, (x, y) => {
        const angle = Math.atan2(y, x);
        const ray = ramp(Math.cos(11 * angle) + 0.6 * Math.cos(7 * angle + 1), 0, 1.4);
        return (0.3 + 0.6 * ray) * Math.max(0, 1 - Math.hypot(x, y)) ** 1.5;
      }),
    ),
  },
  { name: 'ui/shade', render: () => light(8, 64, (_, y) => ramp(y, -1, -0.3)) },
];
