import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Tableau } from '../../assets/scripts/app/runs/tableau';
import { ROOT } from './paths';
import type { Player } from './player';

/** The pieces that would be left out, because the first theme has no picture for them. */
export function lostPieces({ mission, pieces }: Tableau, bundle = mission): string[] {
  const places = [`${bundle}/art/space-`, 'space/art/', 'space-extra/art/'];
  const exists = (name) => places.some((place) => existsSync(join(ROOT, 'assets/bundles', `${place}${name}.png`)));
  return pieces.flatMap(({ pictures }) => (pictures.some(exists) ? [] : pictures));
}

/** What the result's picture on the screen is made of. */
export async function picturesOfResult(player: Player) {
  return (await player.look()).shown.filter(({ path }) => path.endsWith('/Piece')).map(({ picture }) => picture);
}

/** Each row of a result's buttons, as its left and right ends in whole points. */
export async function buttonRows(player: Player) {
  const rows = new Map<number, number[]>();
  for (const { path, isButton, box } of (await player.look()).shown) {
    if (!isButton || !path.includes('ResultScreen/')) continue;
    const { top, left, right } = player.inPoints(box);
    rows.set(Math.round(top), [...(rows.get(Math.round(top)) ?? []), left, right]);
  }
  return [...rows.values()].map((ends) => [Math.min(...ends), Math.max(...ends)].map(Math.round));
}
