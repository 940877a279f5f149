import { BOSS_KINDS } from '../../core/bosses/all-bosses';
import { meteorLookOf } from '../meteors/all-looks';
import { picturesOfMeteor } from '../meteors/meteor-look';
import { beam, blast, piece } from './tableau';
import type { Piece, Tableau } from './tableau';

/** The boss is seen whole for this long. */
const CUT_SECONDS = 0.45;
const SHARDS = 12;
const MOST_BODIES = 7;

/** The point at this bearing and distance. */
function polar(degrees: number, reachPx: number): [x: number, y: number] {
  const radians = (degrees * Math.PI) / 180;
  return [reachPx * Math.cos(radians), reachPx * Math.sin(radians)];
}

/** One body, cut in two by a beam. Its halves drift apart from a fire. */
function cutBody(pictures: readonly string[], x: number, y: number, width: number, degrees: number): Piece[] {
  const halves = (['left', 'right'] as const).map((half, place) => {
    const side = 2 * place - 1;
    const [byX, byY] = polar(degrees - 20, 0.11 * side * width);
    const rest = { half, degrees: degrees - 9 * side, from: { x, y, degrees }, delaySeconds: CUT_SECONDS };
    return piece(pictures, x + byX, y + byY, width, { ...rest, motion: 'float' });
  });
  const cut = beam(x, y, 1.15 * width, degrees, '#ffb347').map((part) => ({ ...part, delaySeconds: CUT_SECONDS / 2 }));
  return blast(x, y, 0.95 * width, CUT_SECONDS).concat(cut, halves);
}

/** A level's boss as it is destroyed: one body, a pair, or a flock round the one that is cut. */
export function bossTableau(kindId: string): Tableau {
  const kind = BOSS_KINDS.find(({ id }) => id === kindId);
  const count = Math.min(MOST_BODIES, kind?.parts?.(kind.numbers).length ?? 1);
  const pictures = picturesOfMeteor(meteorLookOf(kindId), 0, 0.5);
  const flung = { from: { x: 0, y: 0, width: 0, degrees: 0 }, delaySeconds: CUT_SECONDS, motion: 'float' } as const;
  const round = (turns: number, reachPx: number): [number, number] => {
    const [x, y] = polar(360 * turns, reachPx);
    return [x, 0.62 * y];
  };
  const pieces = [piece('ring', 0, 0, 1000, { opacity: 0, from: { width: 0, opacity: 1 }, delaySeconds: CUT_SECONDS })];
  for (let shard = 0; shard < SHARDS; shard++) {
    const at = round(0.382 * shard, 200 + 6 * shard);
    pieces.push(piece('shard-metal', ...at, 40 - 2 * shard, { ...flung, degrees: 77 * shard }));
  }
  if (count === 2)
    return { pieces: pieces.concat(...[-1, 1].map((side) => cutBody(pictures, 124 * side, 10, 240, 16 * side))) };
  for (let body = 1; body < count; body++) {
    const at = round((body + 0.3) / (count - 1), 215);
    const tumble = { ...flung, from: { degrees: 0 }, degrees: body % 2 ? 40 : -30 };
    pieces.push(...blast(...at, 110, CUT_SECONDS + 0.1 * body), piece(pictures, ...at, 110, tumble));
  }
  return { pieces: pieces.concat(cutBody(pictures, 0, 0, count > 1 ? 190 : 350, -14)) };
}
