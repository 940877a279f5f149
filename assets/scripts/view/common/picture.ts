// Cuts a picture into quads, as the engine does for each type of Sprite.
import { Sprite } from 'cc';
import type { SpriteFrame } from 'cc';

/** A part of a box, in shares of its sides. */
export interface Part {
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
}

/** A SpriteFrame, with what is slow to ask it each time. */
export interface Picture {
  readonly frame: SpriteFrame;
  /** What is left of the whole picture, if its clear margins were cut off at import. */
  readonly kept: Part | null;
}

export interface Quad extends Part {
  readonly uv: readonly number[];
}

const pictures = new WeakMap<SpriteFrame, Picture>();

export function pictureOf(frame: SpriteFrame | null): Picture | null {
  if (!frame) return null;
  let picture = pictures.get(frame);
  if (!picture) pictures.set(frame, (picture = { frame, kept: keptOf(frame) }));
  return picture;
}

export function filledPart(frame: SpriteFrame, { fillStart, fillType }: Sprite, fillRange: number): Quad | null {
  const from = Math.max(0, Math.min(fillStart, fillStart + fillRange));
  const share = Math.min(1, Math.max(fillStart, fillStart + fillRange)) - from;
  if (share <= 0) return null;
  return fillType === Sprite.FillType.HORIZONTAL
    ? { left: from, bottom: 0, width: share, height: 1, uv: partOf(frame, from, 0, from + share, 1) }
    : { left: 0, bottom: from, width: 1, height: share, uv: partOf(frame, 0, from, 1, from + share) };
}

function keptOf({ rect, originalSize, offset }: SpriteFrame): Part | null {
  const [width, height] = [rect.width / originalSize.width, rect.height / originalSize.height];
  if (width === 1 && height === 1) return null;
  const left = (1 - width) / 2 + offset.x / originalSize.width;
  return { left, bottom: (1 - height) / 2 + offset.y / originalSize.height, width, height };
}

export function slices(frame: SpriteFrame, width: number, height: number): Quad[] {
  const { rect, insetLeft, insetRight, insetBottom, insetTop } = frame;
  const columns = bands(width, rect.width, insetLeft, insetRight);
  const rows = bands(height, rect.height, insetBottom, insetTop);
  const quads: Quad[] = [];
  for (const row of rows) {
    for (const column of columns) {
      const uv = partOf(frame, column.fromSource, row.fromSource, column.toSource, row.toSource);
      quads.push({ left: column.from, bottom: row.from, width: column.share, height: row.share, uv });
    }
  }
  return quads;
}

interface Band {
  readonly from: number;
  readonly share: number;
  readonly fromSource: number;
  readonly toSource: number;
}

/** The two borders of one side, and what stretches between them. Borders that do not fit shrink. */
function bands(lengthPx: number, sourcePx: number, firstPx: number, lastPx: number): Band[] {
  const roomPx = Math.max(lengthPx, firstPx + lastPx);
  const first = firstPx / roomPx;
  const last = lastPx / roomPx;
  const middle = {
    from: first,
    share: 1 - first - last,
    fromSource: firstPx / sourcePx,
    toSource: 1 - lastPx / sourcePx,
  };
  const all = middle.share > 0 ? [middle] : [];
  if (first > 0) all.push({ from: 0, share: first, fromSource: 0, toSource: middle.fromSource });
  if (last > 0) all.push({ from: 1 - last, share: last, fromSource: middle.toSource, toSource: 1 });
  return all;
}

/** By its own corners, so that it holds for a picture that the atlas has turned. */
function partOf({ uv }: SpriteFrame, left: number, bottom: number, right: number, top: number): number[] {
  const u = uv[0] as number;
  const v = uv[1] as number;
  const acrossU = (uv[2] as number) - u;
  const acrossV = (uv[3] as number) - v;
  const upU = (uv[4] as number) - u;
  const upV = (uv[5] as number) - v;
  // prettier-ignore
  return [
    u + left * acrossU + bottom * upU, v + left * acrossV + bottom * upV,
    u + right * acrossU + bottom * upU, v + right * acrossV + bottom * upV,
    u + left * acrossU + top * upU, v + left * acrossV + top * upV,
    u + right * acrossU + top * upU, v + right * acrossV + top * upV,
  ];
}
