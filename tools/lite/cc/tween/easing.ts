// The engine's curves. Each takes progress from 0 to 1.

export type Curve = (share: number) => number;

const OVERSHOOT = 1.70158;
const ELASTIC_PERIOD = 0.4;

function power(exponent: number): Curve {
  return (share) => Math.pow(share, exponent);
}

/** Makes a curve end exactly on 0 and 1. */
function pinned(curve: Curve): Curve {
  return (share) => (share === 0 || share === 1 ? share : curve(share));
}

function back(overshoot: number): Curve {
  return pinned((share) => share * share * ((overshoot + 1) * share - overshoot));
}

/** Four arcs, each lower than the last. */
function bounce(share: number): number {
  const time = 2.75 * share;
  const [middle, depth] = time < 1 ? [0, 1] : time < 2 ? [1.5, 1 / 4] : time < 2.5 ? [2.25, 1 / 16] : [2.625, 1 / 64];
  return 1 - depth + Math.pow(time - middle, 2);
}

function mirrored(curve: Curve): Curve {
  return (share) => 1 - curve(1 - share);
}

function joined(first: Curve, second: Curve): Curve {
  return (share) => (share < 0.5 ? first(2 * share) / 2 : 0.5 + second(2 * share - 1) / 2);
}

type Family<Name extends string> = Record<`${Name}${'In' | 'Out' | 'InOut' | 'OutIn'}`, Curve>;

/** The four forms of a curve that starts slowly. */
function family<Name extends string>(name: Name, curve: Curve, forInOut = curve): Family<Name> {
  return {
    [`${name}In`]: curve,
    [`${name}Out`]: mirrored(curve),
    [`${name}InOut`]: joined(forInOut, mirrored(forInOut)),
    [`${name}OutIn`]: joined(mirrored(curve), curve),
  } as Family<Name>;
}

const rise: Curve = (share) => Math.pow(1024, share - 1);
const spring: Curve = (share) => -rise(share) * Math.sin(((share - 1) / ELASTIC_PERIOD - 0.25) * 2 * Math.PI);
const sine: Curve = (share) => 1 - Math.cos((share * Math.PI) / 2);
const circle: Curve = (share) => 1 - Math.sqrt(1 - share * share);

export const easing = {
  constant: (_share: number): number => 0,
  linear: (share: number): number => share,
  smooth: (share: number): number => share * share * (3 - 2 * share),
  fade: (share: number): number => share * share * share * (10 + share * (6 * share - 15)),
  ...family('quad', power(2)),
  ...family('cubic', power(3)),
  ...family('quart', power(4)),
  ...family('quint', power(5)),
  ...family('sine', pinned(sine)),
  ...family('expo', pinned(rise)),
  ...family('circ', circle),
  ...family('elastic', pinned(spring)),
  ...family('back', back(OVERSHOOT), back(1.525 * OVERSHOOT)),
  ...family('bounce', mirrored(bounce)),
};

export type TweenEasing = keyof typeof easing;
