// White pictures of light, which the game tints.
import { Random } from '../../assets/scripts/core/random';
import type { Pixels } from '../project/picture';
import { light, ramp, sketch, trace } from './canvas';
import type { Pen } from './canvas';
import { noiseOf } from './noise';

const bell = (value: number, width: number): number => Math.exp(-((value / width) ** 2));

export const glow = (): Pixels => light(96, 96, (x, y) => Math.max(0, 1 - Math.hypot(x, y)) ** 2 * 1.5);

export const star = (): Pixels =>
  light(32, 32, (x, y) => {
    const distance = Math.hypot(x, y);
    const glint = Math.exp(-Math.min(Math.abs(x), Math.abs(y)) * 18) * 0.7;
    return (1.5 * bell(distance, 0.2) + glint) * ramp(distance, 1, 0.2);
  });

/** A hot spot with a long level streak and a short upright one. */
export const flare = (): Pixels =>
  light(192, 96, (x, y) => {
    const level = bell(y, 0.02 + 0.1 * (1 - Math.abs(x)) ** 3) * ramp(Math.abs(x), 1, 0);
    const upright = bell(x, 0.008 + 0.035 * (1 - Math.abs(y)) ** 2) * ramp(Math.abs(y), 1, 0);
    return 1.2 * level + upright + 1.3 * Math.max(0, 1 - Math.hypot(3.1 * x, 1.55 * y)) ** 3;
  });

export const ring = (): Pixels =>
  light(192, 192, (x, y) => {
    const distance = Math.hypot(x, y);
    return ramp(distance, 0.99, 0.97) * (0.6 * ramp(distance, 0.935, 0.965) + 0.4 * ramp(distance, 0.66, 0.98) ** 3);
  });

/** Tongues of flame that stream up from a bow wave. The meteor's centre is a fifth of the way up. */
export function trail(): Pixels {
  const flame = noiseOf(6, 2);
  return light(96, 256, (x, y) => {
    const behind = (0.6 - y) / 1.6;
    const from = behind < 0 ? Math.hypot(x, (y - 0.6) / 0.39) : Math.abs(x) / (1 - 0.72 * behind ** 0.8);
    const tongues = 0.5 + 0.5 * flame(4.2 * Math.sign(x) * Math.min(from, Math.abs(x) * 3), 0.75 * y);
    const body = ramp(from, 1, 0.55) * ramp(behind, 0.45 + 0.55 * tongues, -0.25) ** 1.4;
    return body * (behind < 0 ? 0.95 : 0.95 - 0.75 * (1 - tongues) * ramp(behind, 0, 0.2));
  });
}

/** The distance from a beam's axis, rounded off at both ends. The middle rows are the ones that stretch. */
function fromAxis(x: number, y: number): number {
  return Math.hypot(x, Math.max(0, Math.abs(y) - 0.2) / 0.8);
}

export const beamCore = (): Pixels => light(48, 64, (x, y) => ramp(fromAxis(x, y), 1, 0.4));
const sheath = (x: number, y: number): number => 1.7 * Math.max(0, 1 - fromAxis(x, y)) ** 2.2;

export const beamGlow = (): Pixels => light(64, 128, sheath);
/** The glow with its middle left out, so that a coloured core keeps its colour. */
export const beamHalo = (): Pixels => light(64, 128, (x, y) => sheath(x, y) * ramp(fromAxis(x, y), 0.12, 0.22));

/** Threads that wind round a beam. */
export function beamCoil(): Pixels {
  const jitter = noiseOf(3, 3);
  return light(56, 480, (x, y) => {
    const thread = (turns: number, phase: number): number => {
      const angle = turns * Math.PI * y + phase;
      const across = 0.68 * Math.sin(angle) + 0.26 * jitter(9 * y, phase);
      return bell(x - across, 0.075) * (0.62 + 0.38 * Math.cos(angle));
    };
    return (thread(5, 0) + thread(5, Math.PI) + 0.6 * thread(8, 1)) * ramp(Math.abs(y), 1, 0.85);
  });
}

/** `count` sparks on their way out from the middle. */
export function sparkFan(count: number): Pixels {
  const random = new Random(count);
  return sketch(192, 192, (pen) => {
    pen.shadowColor = '#ffffff';
    pen.shadowBlur = 3;
    for (let spark = 0; spark < count; spark++) {
      pen.rotate((2 * Math.PI) / count + random.between(-0.22, 0.22));
      const [tip, length] = [random.between(62, 92), random.between(18, 32)];
      trace(pen, tip, 0, tip - 4, -1.9, tip - length, 0, tip - 4, 1.9).fill();
    }
  });
}

export const lane = (): Pixels =>
  light(96, 128, (x, y) => {
    const edge = bell(Math.abs(x) - 0.93, 0.02);
    const fill = (0.03 + 0.12 * x ** 6) * ramp(Math.abs(x), 0.96, 0.92);
    return (0.35 * edge + fill) * ramp(y, 0.9, -0.3) * ramp(y, -1, -0.82);
  });

export const lock = (): Pixels =>
  sketch(168, 168, (pen) => {
    pen.lineWidth = 4;
    for (let quarter = 0; quarter < 4; quarter++) {
      pen.rotate(Math.PI / 2);
      pen.beginPath();
      pen.arc(0, 0, 72, 0.5, Math.PI / 2 - 0.5);
      pen.stroke();
      trace(pen, 66, 0, 80, -6, 80, 6).fill();
    }
  });

/** The distance from the nearest wall of a honeycomb whose cells are one unit across. */
export function fromHoneycomb(x: number, y: number): number {
  const wrap = (value: number, period: number): number => Math.abs(value - period * Math.round(value / period));
  const inCell = (across: number, down: number): number => 0.5 - Math.max(across, 0.5 * across + 0.866 * down);
  return Math.max(inCell(wrap(x, 1), wrap(y, 1.732)), inCell(wrap(x - 0.5, 1), wrap(y - 0.866, 1.732)));
}

/** One of a boss's shields: three arcs of cells. */
export const shieldRing = (): Pixels =>
  light(320, 320, (x, y) => {
    const [distance, turn] = [Math.hypot(x, y), Math.atan2(y, x) / (2 * Math.PI)];
    const arc = ramp(Math.abs((((turn + 1) * 3) % 1) - 0.5), 0.45, 0.44);
    const cells = ramp(fromHoneycomb(turn * 54, distance * 9.2), 0.1, 0.02);
    const band = ramp(distance, 0.8, 0.97) ** 2 * ramp(distance, 0.975, 0.965);
    return arc * (bell(distance - 0.968, 0.011) + band * (0.16 + 0.45 * cells));
  });

function drawCracks(pen: Pen, arms: number, jointPx: number, widthPx: number): void {
  const random = new Random(8);
  for (let arm = 0; arm < arms; arm++) {
    let [x, y] = [0, 0];
    for (let joint = 1; joint <= 4; joint++) {
      const radians = (2 * Math.PI * arm) / arms + random.between(-0.26, 0.26);
      const reachPx = joint * jointPx * (arm % 2 === 0 ? 1 : 0.72);
      const [nextX, nextY] = [Math.cos(radians) * reachPx, Math.sin(radians) * reachPx];
      pen.lineWidth = widthPx * (1.15 - joint * 0.22);
      trace(pen, x, y, nextX, nextY).stroke();
      if (joint === 2) trace(pen, nextX, nextY, nextX - 0.5 * nextY, nextY + 0.4 * nextX).stroke();
      [x, y] = [nextX, nextY];
    }
  }
}

export const cracks = (): Pixels => sketch(160, 160, (pen) => drawCracks(pen, 9, 17, 4.5));

/** Where a meteor has struck the planet's shield: cells that burn round a hole, and cracks between them. */
export function shieldCrack(): Pixels {
  const jagged = noiseOf(2, 2);
  return light(200, 110, (x, y) => {
    const distance = Math.hypot(x, y) * (1 + 0.3 * jagged(2.5 * x, 2.5 * y));
    const walls = ramp(fromHoneycomb(3.6 * x, 2.4 * y), 0.1, 0.03);
    const splits = ramp(
      Math.abs(jagged(1.6 * (x / distance), 1.6 * (y / distance), 0.7 * distance)) * distance,
      0.035,
      0.01,
    );
    const edge = bell(distance - 0.24, 0.07);
    const burning = ramp(distance, 0.16, 0.24) * (0.45 * ramp(distance, 0.8, 0.2) + walls * ramp(distance, 0.85, 0.3));
    return (edge + burning + splits * ramp(distance, 0.16, 0.24)) * ramp(Math.hypot(x, y), 1, 0.7);
  });
}

/** Six pips in a row, each with a dark edge that a tint leaves dark. */
export const pips = (): Pixels =>
  sketch(144, 28, (pen) => {
    for (let left = -72; left < 72; left += 24) {
      pen.fillStyle = '#05070f';
      pen.fillRect(left, -14, 24, 28);
      pen.fillStyle = '#ffffff';
      pen.fillRect(left + 4, -9, 16, 18);
    }
  });

/** A tier's part of the charge bar, which curves round the turret. */
export const chargeArc = (): Pixels =>
  sketch(128, 48, (pen) => {
    pen.lineCap = 'butt';
    pen.lineWidth = 21;
    pen.shadowColor = '#ffffff';
    pen.shadowBlur = 5;
    pen.beginPath();
    pen.arc(0, 294, 297, -Math.PI / 2 - 0.19, -Math.PI / 2 + 0.19);
    pen.stroke();
  });

/** A band of light across a barrel. */
export const coil = (): Pixels =>
  light(72, 24, (x, y) => (1.4 * bell(y + 0.25 - 0.5 * x * x, 0.24) + 0.4 * bell(y, 0.6)) * ramp(Math.abs(x), 1, 0.6));
