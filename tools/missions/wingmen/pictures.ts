import { craftPart } from '../../../assets/scripts/app/missions/wingmen/sortie-scene';
import { rosette } from '../../../assets/scripts/app/sharing/shapes';
import { SPACE_FLEET } from '../../../assets/scripts/app/themes/space-fleet';
import type { Theme } from '../../../assets/scripts/app/themes/theme';
import { FEATS } from '../../../assets/scripts/core/wingmen/career';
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

/** Its screens are the same in every theme, so only the card's craft is drawn for each. */
function wingmenPictures(theme: Theme): MissionPicture[] {
  const crafts = PILOTS.map((pilot, place) => ({
    part: craftPart(pilot),
    render: () => solid(theme, { width: 128, height: 128, detail: 2, bloomPx: 3 }, craft(place, theme)),
  }));
  const medals = FEATS.map((_, feat) => ({
    part: `medal${feat + 1}`,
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

/** The first three have one, two and three bars, and the rest as many stars. */
function medal(feat: number, { palette }: Theme): Relief {
  const [shield, count] = [rosette({ x: 0, y: 0 }, 6, [38]), 1 + (feat % 3)];
  const enamel = paintOf(feat < 3 ? palette.planet : '#8c1f34');
  const places = Array.from({ length: count }, (_, place) => place - (count - 1) / 2);
  const starPx = [20, 13, 11][count - 1] ?? 0;
  const stars = places.map((place) =>
    rosette({ x: 1.1 * place * (count === 2 ? 22 : 13), y: count === 3 ? 17 * Math.abs(place) - 11 : 1 }, 10, [
      starPx,
      0.45 * starPx,
    ]),
  );
  return (x, y) => {
    const inside = insideOutline(shield, x, y);
    const bars = places.map((place) =>
      Math.min(17 - Math.abs(x), 4 - Math.abs(y + 5 - 0.55 * Math.abs(x) - 12 * place)),
    );
    const sign = Math.max(...(feat < 3 ? bars : stars.map((star) => insideOutline(star, x, y))));
    return topOf(
      slab(inside, 4, 0, enamel),
      slab(Math.min(inside, 7 - inside), 8, 3, GOLD),
      sign > 0 ? { ...GOLD, height: 5 + 0.7 * sign } : null,
    );
  };
}

export const ART: MissionArt = { pictures: wingmenPictures, emblem: wingmenEmblem };
