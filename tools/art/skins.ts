// The turret's skins. Each is the dome in other colours, with an ornament that gives it an outline of its own.
import { PLAIN_SKIN, SKINS } from '../../assets/scripts/app/progress/rewards';
import type { Theme } from '../../assets/scripts/app/themes/theme';
import type { Artwork } from './canvas';
import { rgb, times } from './colours';
import { solid } from './finish';
import { DARK_METAL, GUNMETAL, lampOf } from './materials';
import { slab, topOf } from './relief';
import type { Material, Relief, Surface } from './relief';
import { domeOf } from './turret';
import type { Livery } from './turret';

/** They share the theme's atlas, so that a skin costs no draw call. At full detail they would crowd it. */
const FRAME = { width: 252, height: 252, detail: 1 };

/** A part that points away from the dome. `out` is measured along it, and `off` across it. */
type Spoke = (out: number, off: number, lengthPx: number) => Surface | null;

/** The same on both sides. Each is given by its degrees from straight up, and its length. */
function fan(spoke: Spoke, ...places: [degrees: number, lengthPx: number][]): Relief {
  const spokes = places.map(([degrees, lengthPx]) => {
    const radians = (degrees * Math.PI) / 180;
    return { sine: Math.sin(radians), cosine: Math.cos(radians), lengthPx };
  });
  return (signedX, y) => {
    const x = Math.abs(signedX);
    return topOf(
      ...spokes.map(({ sine, cosine, lengthPx }) => spoke(x * sine - y * cosine, x * cosine + y * sine, lengthPx)),
    );
  };
}

const RED: Material = { colour: rgb('#c22a22'), gloss: 0.9 };
const ICE: Material = { colour: rgb('#9fd4f2'), gloss: 1, glow: times(rgb('#2a8cff'), 0.16) };
const BLACK: Material = { colour: rgb('#37324f'), gloss: 1 };
const GOLD: Material = { colour: rgb('#e0a52e'), gloss: 1 };
const PEARL: Material = { colour: rgb('#d9c6c0'), gloss: 0.8 };

const exhaust: Spoke = (out, off, lengthPx) => {
  if (out < 0) return null;
  const [top, pastPx] = [16 + Math.sqrt(Math.max(0, 81 - off * off)), out - lengthPx];
  const metal = pastPx > -9 ? GUNMETAL : Math.abs(pastPx + 13) < 2 ? DARK_METAL : RED;
  return topOf(
    slab(Math.min(9 - Math.abs(off), -pastPx), top, 1.5, metal),
    slab(Math.min(pastPx, 6.5 * (1 - (pastPx / 24) ** 2) - Math.abs(off)), 8, 0, lampOf('#ff7a1f', 5 - pastPx / 6)),
  );
};

const crystal: Spoke = (out, off, lengthPx) => {
  const inside = Math.min(out, 6 + 0.08 * out - Math.abs(off), 0.5 * (lengthPx - out) - 0.85 * Math.abs(off));
  return slab(inside, 0.26 * lengthPx, 14, ICE);
};

const blade: Spoke = (out, off, lengthPx) => {
  const swept = off + (out * out) / 420;
  const inside = Math.min(out, 0.3 * (lengthPx - out) - Math.abs(swept), 15 - Math.abs(swept));
  return slab(inside, 0.22 * lengthPx, 7, inside < 2.4 && swept < 0 ? lampOf('#4dffa6', 2.4) : BLACK);
};

const feather: Spoke = (out, off, lengthPx) => {
  const swept = Math.abs(off + (out * out) / 700);
  const halfPx = 12 * Math.sqrt(Math.max(0, Math.min(1, (lengthPx - out) / 34)));
  return out < 0 || out > lengthPx ? null : slab(halfPx - swept, 0.24 * lengthPx - 0.35 * swept, 3, GOLD);
};

const sunray: Spoke = (out, off, lengthPx) =>
  topOf(
    slab(Math.min(out, 0.24 * (lengthPx - out) - Math.abs(off)), 20, 8, { ...GOLD, glow: times(rgb('#ff6a3c'), 0.4) }),
    out > 0 ? slab(2.2 - Math.abs(Math.hypot(out, off) - 76), 22, 0, lampOf('#ffb066', 1.5)) : null,
  );

const NIGHT: Material = { colour: rgb('#2b2450'), gloss: 1 };

/** A bent tube of light round a dark fin. */
const neonFin: Spoke = (out, off, lengthPx) => {
  const inside = Math.min(out, 13 - Math.abs(off), 0.7 * (lengthPx - out) - 0.7 * off);
  const tube = lampOf(lengthPx > 108 ? '#ff2e7e' : '#19f0e6', 2.6);
  return slab(inside, 0.2 * lengthPx, 3, inside < 4.5 ? tube : NIGHT);
};

const LOOKS: Readonly<Record<string, Livery & { readonly ornament: Relief }>> = {
  ember: { armour: RED, barrel: '#ffd9a0', rim: '#ff9a2e', ornament: fan(exhaust, [48, 88], [68, 94], [88, 90]) },
  frost: {
    armour: ICE,
    barrel: '#3a8bff',
    rim: '#b8f4ff',
    ornament: fan(crystal, [36, 98], [56, 124], [76, 106], [95, 112]),
  },
  phantom: { armour: BLACK, barrel: '#9a5cff', rim: '#4dffa6', ornament: fan(blade, [66, 132], [98, 116]) },
  triumph: {
    armour: GOLD,
    barrel: '#ff3d5a',
    rim: '#ff5a76',
    ornament: fan(feather, [56, 130], [70, 124], [84, 114], [98, 102]),
  },
  neon: { armour: NIGHT, barrel: '#ff2e7e', rim: '#19f0e6', ornament: fan(neonFin, [44, 98], [68, 112], [92, 100]) },
  daybreak: {
    armour: PEARL,
    barrel: '#ff6a3c',
    rim: '#ffb066',
    ornament: fan(sunray, [30, 104], [48, 122], [66, 104], [84, 122], [102, 104]),
  },
};

export function skinsOf(theme: Theme): Artwork[] {
  return SKINS.filter((skin) => skin !== PLAIN_SKIN).map(({ name, picture }) => ({
    name: `${theme.name}/${picture}`,
    render() {
      const look = LOOKS[name];
      const dome = domeOf(look ?? theme.palette);
      return solid(theme, FRAME, (x, y) => dome(x, y) ?? look?.ornament(x, y) ?? null);
    },
  }));
}
