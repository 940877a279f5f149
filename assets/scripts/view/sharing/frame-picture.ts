import { Texture2D } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Picture } from '../../platform/drawing';
import type { JoinedSheets } from '../bundles/joined-sheets';

/** A frame as a 2D canvas can draw it. A compressed texture has no such picture. */
export function pictureOf(frame: SpriteFrame | null | undefined, sheets: JoinedSheets): Picture | null {
  if (!frame) return null;
  const home = sheets.homeOf(frame);
  // In Creator's preview the engine may have moved the frame to an atlas of its own, which has no image.
  const [{ original, originalSize, offset }, { rect }] = [frame, home];
  const texture = original?._texture ?? home.texture;
  const image = texture instanceof Texture2D ? texture.image?.data : null;
  if (!image || ArrayBuffer.isView(image)) return null;
  return {
    image,
    part: { x: original?._x ?? rect.x, y: original?._y ?? rect.y, width: rect.width, height: rect.height },
    isTurned: frame.rotated,
    width: originalSize.width,
    height: originalSize.height,
    offset: { x: offset.x, y: -offset.y },
  };
}
