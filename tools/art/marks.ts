// The signs that the aim preview sets beside a target, a prism's arrow, and lightning.
import { Random } from '../../assets/scripts/core/random';
import type { Pixels } from '../project/picture';
import { circle, sketch, trace } from './canvas';
import type { Pen } from './canvas';

const INK = '#05070f';

/** White within a dark edge, which a tint leaves dark. `emblem` draws on it in the dark colour. */
function badge(outline: (pen: Pen) => Pen, emblem: (pen: Pen) => void): Pixels {
  return sketch(72, 72, (pen) => {
    pen.strokeStyle = INK;
    pen.lineWidth = 8;
    outline(pen).closePath();
    pen.stroke();
    pen.fill();
    pen.fillStyle = INK;
    emblem(pen);
  });
}

const triangle = (pen: Pen): Pen => trace(pen, 0, -31, 32, 28, -32, 28);
const disc = (pen: Pen): Pen => circle(pen, 0, 0, 29);

export const markDanger = (): Pixels =>
  badge(triangle, (pen) => {
    pen.fillRect(-4, -12, 8, 21);
    pen.fillRect(-4, 15, 8, 8);
  });

export const markHeal = (): Pixels =>
  badge(triangle, (pen) => {
    pen.fillRect(-4, -4, 8, 26);
    pen.fillRect(-13, 5, 26, 8);
  });

export const markBlocked = (): Pixels => badge(disc, (pen) => pen.fillRect(-19, -6, 38, 12));

export const markSplit = (): Pixels =>
  badge(disc, (pen) => {
    trace(pen, -14, 14, 0, -2, 14, 14).stroke();
    trace(pen, 0, -2, 0, -18).stroke();
  });

/** It points up, from the prism's middle at the picture's foot. */
export const arrow = (): Pixels =>
  sketch(72, 132, (pen) => {
    pen.strokeStyle = INK;
    pen.lineWidth = 8;
    trace(pen, 0, -61, 29, -18, 8, -24, 8, 56, -8, 56, -8, -24, -29, -18).closePath();
    pen.stroke();
    pen.fill();
  });

/** A jagged stroke from the picture's foot to its head, with a few forks. */
export function bolt(): Pixels {
  const random = new Random(11);
  const joints = Array.from({ length: 11 }, (_, joint) => ({
    x: joint % 10 === 0 ? 0 : (joint % 2 === 0 ? 1 : -1) * random.between(5, 24),
    y: 124 - 24.8 * joint + (joint % 10 === 0 ? 0 : random.between(-8, 8)),
  }));
  return sketch(80, 256, (pen) => {
    pen.shadowColor = '#ffffff';
    pen.shadowBlur = 9;
    pen.lineWidth = 6;
    trace(pen, ...joints.flatMap(({ x, y }) => [x, y])).stroke();
    pen.lineWidth = 2.5;
    for (const { x, y } of joints.filter((_, joint) => joint % 3 === 2))
      trace(pen, x, y, x + 9 * Math.sign(x), y - 12, x + 3 * Math.sign(x), y - 22, 32 * Math.sign(x), y - 36).stroke();
  });
}
