import { craftPart } from '../../../assets/scripts/app/missions/wingmen/sortie-scene';
import { pointsFrom, rosette } from '../../../assets/scripts/app/sharing/shapes';
import { SPACE_FLEET } from '../../../assets/scripts/app/themes/space-fleet';
import type { Theme } from '../../../assets/scripts/app/themes/theme';
import { FEATS } from '../../../assets/scripts/core/wingmen/career';
import type { Feat } from '../../../assets/scripts/core/wingmen/career';
import { PILOTS } from '../../../assets/scripts/core/wingmen/wingmen-tuning';
import { ramp } from '../../art/canvas';
import { rgb, times } from '../../art/colours';
import { SHARP, solid } from '../../art/finish';
import { DARK_METAL, GUNMETAL, lampOf, paintOf, STEEL } from '../../art/materials';
import { insideBox, slab, topOf } from '../../art/relief';
import type { Material, Relief } from '../../art/relief';
import type { MissionArt, MissionPicture } from '../mission-tools';
import { insideOutline, mirrored, placed, worn } from '../parts';

const HULL: Material = { colour: rgb('#a9b3c8'), gloss: 0.7 };
const GOLD: Material = { colour: rgb('#d9a02a'), gloss: 1 };
/** By pilot. A better pilot's craft has more wing. */
const WINGS = [
  mirrored([8, -10, 36, 20, 36, 34, 10, 30]),
  mirrored([8, -22, 20, -2, 54, 18, 54, 36, 30, 28, 10, 36]),
  mirrored([8, -34, 20, -24, 14, -10, 34, 0, 50, -24, 58, 14, 40, 42, 26, 30, 10, 38]),
];
const SHIELD = rosette({ x: 0, y: 0 }, 6, [39]);
const HORNS = rosette({ x: 0, y: 0 }, 16, [26, 13]);
const TICK = pointsFrom([-21, 1, -14, -6, -5, 3, 14, -17, 21, -10, -5, 17]);
const ENAMELS: Readonly<Record<Feat, string>> = {
  firstSuccess: '#0f7a58',
  fullWing: '#1550b0',
  bossSlain: '#452a8c',
  hatTrick: '#0f7a58',
  hardBoss: '#a01c30',
  twoBosses: '#452a8c',
};
/** The side of a craft's relief, and of the craft in the field. */
const CRAFT_PX = { drawn: 128, flown: 224 };

/** Its screens are the same in every theme, so only the craft is drawn for each. */
function wingmenPictures(theme: Theme): MissionPicture[] {
  // Pixel art is drawn at its size in the field, to lie on the theme's grid.
  const side = theme.pixelPx > 0 ? CRAFT_PX.flown : CRAFT_PX.drawn;
  const [frame, scale] = [{ width: side, height: side, detail: 2, bloomPx: 3 }, side / CRAFT_PX.drawn];
  const crafts = PILOTS.map((pilot, place) => ({
    part: craftPart(pilot),
    render: () => solid(theme, frame, placed(craft(place, theme), { x: 0, y: 0 }, scale)),
  }));
  const medals = FEATS.map((feat, place) => ({
    part: `medal${place + 1}`,
    render: () => solid(theme, { width: 80, height: 80, detail: SHARP }, medal(feat, theme)),
  }));
  return theme === SPACE_FLEET ? [...crafts, ...medals] : crafts;
}

function wingmenEmblem(theme: Theme): Relief {
  const parts = [
    placed(craft(0, theme), { x: -52, y: 44 }, 0.56),
    placed(craft(1, theme), { x: 48, y: 44 }, 0.56),
    placed(craft(2, theme), { x: 0, y: -24 }, 0.9, 10),
  ];
  return (x, y) => topOf(...parts.map((part) => part(x, y)));
}

function craft(pilot: number, { palette }: Theme): Relief {
  const colour = [palette.tiers.S, palette.tiers.M, palette.tiers.XL][pilot] ?? palette.rim;
  const [paint, lamp, burner] = [paintOf(colour), lampOf(colour, 2.4), lampOf(palette.shield, 3)];
  return (signedX, y) => {
    const x = Math.abs(signedX);
    const wing = insideOutline(WINGS[pilot] ?? [], x, y);
    const stripe = Math.abs(x - 27 - 8 * pilot);
    const isSeam = Math.abs(y - 0.5 * x - 8) < 0.6 || Math.abs(stripe - 6) < 0.5;
    const girth = 12 * Math.sqrt(ramp(y, -58, -4)) - 3 * ramp(y, 16, 40);
    const canopy = 1 - (x / 6) ** 2 - ((y + 14) / 15) ** 2;
    const glass = { colour: rgb('#0b2a55'), gloss: 1, glow: times(rgb(palette.shield), 0.8 * ramp(y, -26, 2) ** 2) };
    return topOf(
      slab(wing, 18 - 0.2 * x, 2.5, isSeam ? DARK_METAL : stripe < 4 ? paint : worn(STEEL, signedX, y)),
      slab(insideBox(x - 22 - 4 * pilot, y, 2.2, 16 + 4 * pilot), 7, 2, y < -12 - 4 * pilot ? lamp : GUNMETAL),
      slab(insideBox(x - 15, y - 26, 6.5, 18, 3), 22, 5, Math.abs(y - 16) < 2 ? paint : GUNMETAL),
      slab(Math.min(4.5 - Math.abs(x - 15) - 0.3 * (y - 44), y - 43), 14, 0, burner),
      x < girth && y < 40 ? { ...(y < -40 ? paint : HULL), height: 16 + Math.sqrt(girth ** 2 - x * x) } : null,
      canopy > 0 ? { ...glass, height: 25 + 7 * Math.sqrt(canopy) } : null,
      slab(insideBox(x, y - 18, 1.4, 10), 28.5, 0, lamp),
    );
  };
}

/** A boss as a medal shows it: a horned hull round a burning eye. */
const bossSign: Relief = (x, y) => {
  const from = Math.hypot(x, y);
  return topOf(
    slab(insideOutline(HORNS, x, y), 5, 3, STEEL),
    slab(15 - from, 8, 3, HULL),
    slab(9.5 - from, 8.2, 0, DARK_METAL),
    slab(7 - from, 8.4, 0, lampOf('#ff5a2e', 2.5)),
  );
};

/** A boss that a beam has cut through. */
const beatenBossSign: Relief = (x, y) => {
  const across = (x + y) * Math.SQRT1_2;
  const apart = 2 * Math.sign(across);
  const cut = Math.min(1.8 - Math.abs(across), 0.12 * (30 - Math.hypot(x, y)) - Math.abs(across));
  return topOf(bossSign(x - apart, y - apart), slab(cut, 10, 0, lampOf('#fff0c8', 2.5)));
};

/** Two of these stand for Hard, as on the star map. */
const chevronSign: Relief = (x, y) =>
  slab(Math.min(11 - Math.abs(x), 2.8 - Math.abs(y - 3 + 0.6 * Math.abs(x))), 4, 2, GOLD);

/** One success. */
const tickSign: Relief = (x, y) => slab(insideOutline(TICK, x, y), 6, 4, GOLD);

/** Each shows what its name says: a tick for each success, the three craft, or the bosses that were beaten. */
function medal(feat: Feat, theme: Theme): Relief {
  const at = (sign: Relief, x: number, y: number, scale: number): Relief => placed(sign, { x, y }, scale, 5);
  const signs = {
    firstSuccess: [at(tickSign, 0, 0, 1)],
    fullWing: [at(craft(0, theme), -15, 9, 0.24), at(craft(1, theme), 15, 9, 0.24), at(craft(2, theme), 0, -10, 0.3)],
    bossSlain: [at(beatenBossSign, 0, 0, 0.92)],
    hatTrick: [-13, 0, 13].map((y) => at(tickSign, 0, y, 0.66)),
    hardBoss: [at(beatenBossSign, 0, -7, 0.72), ...[15, 22].map((y) => at(chevronSign, 0, y, 1))],
    twoBosses: [at(beatenBossSign, -11, -9, 0.62), at(beatenBossSign, 11, 9, 0.62)],
  }[feat];
  const enamel = paintOf(ENAMELS[feat]);
  return (x, y) => {
    const inside = insideOutline(SHIELD, x, y);
    return topOf(
      slab(inside, 4, 0, enamel),
      slab(Math.min(inside, 5 - inside), 7, 2.5, GOLD),
      ...signs.map((sign) => sign(x, y)),
    );
  };
}

export const ART: MissionArt = { pictures: wingmenPictures, emblem: wingmenEmblem };
