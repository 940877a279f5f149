// The dial of the count after a pause and of the loading panel. Each picture is a third of it, to keep the launch small.
import { light, ramp } from './canvas';
import type { Artwork } from './canvas';
import { rgb } from './colours';
import { rounded } from './finish';
import { GUNMETAL, paintOf, STEEL } from './materials';
import { withShades } from './plate';
import { renderRelief, slab, topOf } from './relief';
import type { Relief } from './relief';

/** Both pictures have their middle this far above the dial's. */
const RISE_PX = 120;
const RADIUS_PX = 150;
const [WIDTH_PX, HEIGHT_PX] = [312, 120];
const CELLS = 8;
const CELL_RADIANS = 0.22;

/** How far a point of a picture is outside the dial's circle, and how far round from the top. */
function onDial(x: number, y: number): [outPx: number, radians: number] {
  return [Math.hypot(x, y - RISE_PX) - RADIUS_PX, Math.abs(Math.atan2(x, RISE_PX - y))];
}

function cellsAt(x: number, y: number): number {
  const [outPx, radians] = onDial((x * WIDTH_PX) / 2, (y * HEIGHT_PX) / 2);
  const endPx = RADIUS_PX * ((CELLS / 2) * CELL_RADIANS - radians);
  const sidePx = RADIUS_PX * (CELL_RADIANS / 2 - Math.abs((radians % CELL_RADIANS) - CELL_RADIANS / 2)) - 2.5;
  const cell = ramp(Math.min(9 - Math.abs(outPx), sidePx, endPx), -0.7, 0.7);
  const line = 0.8 * ramp(Math.min(1.2 - Math.abs(outPx + 17), endPx), -0.7, 0.7);
  return Math.max(cell, line, 0.4 * ramp(Math.abs(outPx), 26, 0) * ramp(endPx, -10, 6));
}

/** A channel for the cells, with half a clamp at each end. */
const rim: Relief = (x, y) => {
  const [outPx, radians] = onDial(x, y);
  const [off, endPx] = [Math.abs(outPx + 1), RADIUS_PX * (Math.PI / 3 - radians)];
  if (endPx < -1) return null;
  return topOf(
    slab(22 - off, 4, 0, { colour: rgb('#0a1230') }),
    slab(5 - Math.abs(outPx - 18), 10, 3, STEEL),
    slab(3 - Math.abs(outPx + 23), 8, 2, GUNMETAL),
    slab(Math.min(28 - off, 19 - endPx, 0.7 * (40 - off - endPx)), 16, 3, STEEL),
    slab(Math.min(16 - off, 5 - endPx), 16.2, 0, paintOf('#ff8f1f')),
  );
};

const RIM_FRAME = { width: WIDTH_PX, height: HEIGHT_PX, detail: 1, bloomPx: 0 };

export const DIAL: readonly Artwork[] = [
  { name: 'ui/dial-cells', render: () => withShades(light(WIDTH_PX, HEIGHT_PX, cellsAt), 12) },
  { name: 'ui/dial-rim', render: () => rounded(renderRelief(RIM_FRAME, rim), { colour: 24, alpha: 85 }) },
];
