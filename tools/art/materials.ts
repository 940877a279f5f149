import { rgb, times } from './colours';
import type { Material } from './relief';

export const STEEL: Material = { colour: rgb('#78849c'), gloss: 0.9 };
export const GUNMETAL: Material = { colour: rgb('#48536b'), gloss: 0.7 };
export const DARK_METAL: Material = { colour: rgb('#232a3d'), gloss: 0.35 };
export const PORCELAIN: Material = { colour: rgb('#c4ccdc'), gloss: 0.6 };

export function paintOf(hex: string): Material {
  return { colour: times(rgb(hex), 0.5), gloss: 0.7 };
}

export function lampOf(hex: string, brightness = 2): Material {
  return { colour: times(rgb(hex), 0.1), glow: times(rgb(hex), brightness) };
}
