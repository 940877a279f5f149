import { director, Rect, Texture2D } from 'cc';
import type { SpriteFrame } from 'cc';
import type { Point } from '../../core/field';
import { spritesShowing } from './loaded-bundles';
import { layOut } from './sheet-layout';
import type { SheetLayout } from './sheet-layout';
import { canCopy, copyInto, giveUpPixels } from './textures';

/** Where a frame's pixels are in the image that it came with. */
export interface Home {
  readonly texture: SpriteFrame['texture'];
  readonly rect: Rect;
}

interface Joined {
  readonly texture: Texture2D;
  readonly sheets: readonly Texture2D[];
}

/** Lays sheets side by side in one texture. Their pictures are drawn by turns, and each turn would be a draw call. */
export class JoinedSheets {
  private readonly groups = new Map<string, Joined>();
  private readonly homes = new WeakMap<SpriteFrame, Home>();

  homeOf(frame: SpriteFrame): Home {
    return this.homes.get(frame) ?? frame;
  }

  /**
   * Joins the atlases of `frames` and the textures of `loose`, in place of the group's last texture if that held other
   * sheets. The frames stay the same objects.
   */
  join(group: 'field' | 'interface', frames: readonly SpriteFrame[], loose: readonly SpriteFrame[] = []): void {
    const all = this.sheetsOf(frames, loose);
    const sizes = all.map(({ image }) => ({ width: image?.width ?? 0, height: image?.height ?? 0 }));
    const layout = layOut(sizes, director.root?.device.capabilities.maxTextureSize ?? 0);
    const sheets = all.slice(0, layout.corners.length);
    let joined = this.groups.get(group);
    if (sheets.length < (joined ? 1 : 2)) return;
    if (joined?.sheets.length !== sheets.length || joined.sheets.some((sheet, place) => sheet !== sheets[place])) {
      joined?.texture.destroy();
      this.groups.set(group, (joined = { texture: textureOf(sheets, layout), sheets }));
    }
    const moved = new Set<SpriteFrame>();
    for (const frame of frames.concat(loose)) {
      const corner = layout.corners[sheets.indexOf(this.homeOf(frame).texture as Texture2D)];
      if (corner && frame.texture !== joined.texture) moved.add(this.move(frame, joined.texture, corner));
    }
    // A sprite reads its frame's place only when it is given the frame.
    for (const sprite of moved.size > 0 ? spritesShowing(moved) : []) {
      const { spriteFrame } = sprite;
      sprite.spriteFrame = null;
      sprite.spriteFrame = spriteFrame;
    }
  }

  /** A picture with a texture to itself is in no atlas, like the sky, or any in Creator's preview. */
  private sheetsOf(frames: readonly SpriteFrame[], loose: readonly SpriteFrame[]): Texture2D[] {
    const sheetOf = (frame: SpriteFrame): Home['texture'] => this.homeOf(frame).texture;
    const shared = frames.map(sheetOf).filter((texture, place, all) => all.indexOf(texture) < place);
    return Array.from(new Set(shared.concat(loose.map(sheetOf)))).filter(
      (texture): texture is Texture2D => texture instanceof Texture2D && canCopy(texture),
    );
  }

  private move(frame: SpriteFrame, texture: Texture2D, corner: Point): SpriteFrame {
    const home = this.homeOf(frame);
    const { x, y, width, height } = home.rect;
    this.homes.set(frame, { texture: home.texture, rect: new Rect(x, y, width, height) });
    frame.reset({ texture, rect: new Rect(corner.x + x, corner.y + y, width, height) });
    return frame;
  }
}

/** It is filtered as the first sheet is. */
function textureOf(sheets: readonly Texture2D[], { width, height, corners }: SheetLayout): Texture2D {
  for (const sheet of sheets) giveUpPixels(sheet);
  const joined = new Texture2D();
  const { minFilter, magFilter } = (sheets[0] as Texture2D).getSamplerInfo();
  joined.setFilters(minFilter as number, magFilter as number);
  joined.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
  joined.reset({ width, height });
  corners.forEach(({ x, y }, place) => copyInto(joined, sheets[place] as Texture2D, x, y));
  return joined;
}
