// What flies about the field, for any theme that has none of its own.
import type { Theme } from '../../assets/scripts/app/themes/theme';
import { Random } from '../../assets/scripts/core/random';
import { light, ramp, sketch, trace } from './canvas';
import type { Artwork, Pen } from './canvas';

function drawCracks(pen: Pen): void {
  for (const [width, colour] of [
    [9, '#1a0610'],
    [3, '#fff0b0'],
  ] as const) {
    const random = new Random(8);
    pen.strokeStyle = colour;
    for (let arm = 0; arm < 5; arm++) {
      let [x, y] = [4, 6];
      for (let joint = 1; joint <= 4; joint++) {
        const radians = (2 * Math.PI * arm) / 5 + random.between(-0.3, 0.3);
        const [nextX, nextY] = [Math.cos(radians) * joint * 14, Math.sin(radians) * joint * 14];
        pen.lineWidth = width * (1.15 - joint * 0.19);
        trace(pen, x, y, nextX, nextY).stroke();
        [x, y] = [nextX, nextY];
      }
    }
  }
}

function drawLock(pen: Pen): void {
  pen.shadowColor = '#ffffff';
  pen.shadowBlur = 10;
  pen.lineWidth = 6;
  for (let quarter = 0; quarter < 4; quarter++) {
    pen.rotate(Math.PI / 2);
    pen.beginPath();
    pen.arc(0, 0, 66, 0.3, Math.PI / 2 - 0.3);
    pen.stroke();
    trace(pen, 60, 0, 72, -6, 72, 6).fill();
  }
}

function drawShard(pen: Pen): void {
  trace(pen, -15, 9, -3, -16, 16, -2, 5, 15).fill();
  pen.fillStyle = '#8a8a98';
  trace(pen, 0, 1, 16, -2, 5, 15, -15, 9).fill();
}

/** The distance from a beam's axis, rounded off at both ends. The middle row is the one that stretches. */
function fromAxis(x: number, y: number): number {
  return Math.hypot(x, Math.max(0, Math.abs(y) - 0.2) / 0.8);
}

/** By their names in a theme's folder. */
const EFFECTS: readonly Artwork[] = [
  { name: 'cracks', render: () => sketch(160, 160, drawCracks) },
  { name: 'lock', render: () => sketch(168, 168, drawLock) },
  { name: 'shard', render: () => sketch(36, 36, drawShard) },
  {
    name: 'trail',
    render: () =>
      light(48, 128, (x, y) => {
        const along = (y + 1) / 2;
        const streaks = 0.85 + 0.15 * Math.cos(x * 11);
        return 0.8 * along ** 1.6 * streaks * ramp(Math.abs(x) / (0.25 + 0.75 * along), 1, 0.45) * ramp(y, 1, 0.88);
      }),
  },
  { name: 'glow', render: () => light(96, 96, (x, y) => Math.max(0, 1 - Math.hypot(x, y)) ** 1.6 * 1.5) },
  {
    name: 'ring',
    render: () =>
      light(192, 192, (x, y) => {
        const distance = Math.hypot(x, y);
        return (
          ramp(distance, 0.99, 0.965) * (0.7 * ramp(distance, 0.92, 0.945) + 0.3 * ramp(distance, 0.68, 0.96) ** 2)
        );
      }),
  },
  {
    name: 'spark',
    render: () => light(16, 48, (x, y) => 1.6 * ramp(Math.hypot(x / (0.75 - 0.25 * y), y), 1, 0.1)),
  },
  {
    name: 'beam-core',
    borders: [0, 28, 0, 28],
    render: () => light(48, 64, (x, y) => ramp(fromAxis(x, y), 1, 0.55)),
  },
  {
    name: 'beam-glow',
    borders: [0, 56, 0, 56],
    render: () => light(64, 128, (x, y) => 2 * Math.max(0, 1 - fromAxis(x, y)) ** 2),
  },
  {
    name: 'lane',
    render: () =>
      light(96, 128, (x, y) => {
        const edge = Math.exp(-(((Math.abs(x) - 0.93) / 0.025) ** 2));
        return (
          (0.55 * edge + (0.07 + 0.16 * x ** 4) * ramp(Math.abs(x), 0.96, 0.92)) *
          ramp(y, 0.9, -0.3) *
          ramp(y, -1, -0.82)
        );
      }),
  },
  { name: 'health', render: () => light(8, 8, () => 1) },
];

/** Each theme has all of them, so that its field is drawn from its own atlas. */
export function effectsOf({ name: theme }: Theme): Artwork[] {
  return EFFECTS.map((effect) => ({ ...effect, name: `${theme}/${effect.name}` }));
}

/** What the HUD draws, which comes from the interface's atlas for the same reason. */
export const HUD_LIGHTS: readonly Artwork[] = [
  ...EFFECTS.filter(({ name }) => ['glow', 'beam-glow'].includes(name)).map((effect) => ({
    ...effect,
    name: `ui/${effect.name}`,
  })),
  { name: 'ui/vignette', render: () => light(48, 80, (x, y) => 0.75 * ramp((x ** 4 + y ** 4) ** 0.25, 0.62, 1.25)) },
];
