import type { PackedEdges, PackedGlyph } from '../../pack-format';
import type { LoadedSound } from '../../surface';
import { Size } from '../math/boxes';
import type { Rect } from '../math/boxes';
import { Vec2 } from '../math/vec2';
import type { Node } from '../scene/node';
import { Asset } from './asset';
import type { Texture2D } from './texture';

export class SpriteFrame extends Asset {
  /** The lite runtime's atlases are packed at build time, and turn no picture. */
  readonly rotated = false;
  readonly original: { readonly _texture: Texture2D; readonly _x: number; readonly _y: number } | null = null;
  private corners: number[] | null = null;

  constructor(
    public texture: Texture2D,
    public rect: Rect,
    readonly _borders: PackedEdges,
    /** The clear margins that were cut off at import. */
    readonly _trim: PackedEdges,
  ) {
    super();
  }

  reset({ texture, rect }: { texture: Texture2D; rect: Rect }): void {
    [this.texture, this.rect, this.corners] = [texture, rect, null];
  }

  /** Its bottom left, bottom right, top left and top right corners, in shares of the texture from its top left. */
  get uv(): number[] {
    if (this.corners) return this.corners;
    const { rect, texture } = this;
    const [left, right] = [rect.xMin / texture.width, rect.xMax / texture.width];
    const [top, bottom] = [rect.yMin / texture.height, rect.yMax / texture.height];
    return (this.corners = [left, bottom, right, bottom, left, top, right, top]);
  }

  get insetLeft(): number {
    return this._borders[0];
  }

  get insetTop(): number {
    return this._borders[1];
  }

  get insetRight(): number {
    return this._borders[2];
  }

  get insetBottom(): number {
    return this._borders[3];
  }

  get originalSize(): Size {
    const [left, top, right, bottom] = this._trim;
    return new Size(left + this.rect.width + right, top + this.rect.height + bottom);
  }

  /** From the middle of the whole picture to the middle of what was kept, with y up. */
  get offset(): Vec2 {
    const [left, top, right, bottom] = this._trim;
    return new Vec2((left - right) / 2, (bottom - top) / 2);
  }
}

export class Font extends Asset {}

export class BitmapFont extends Font {
  constructor(
    public spriteFrame: SpriteFrame,
    readonly fontSize: number,
    /** Its glyphs by character code, each with its place in the frame's whole picture. */
    public fntConfig: Readonly<Record<string, PackedGlyph>>,
  ) {
    super();
  }

  /** The engine reads `fntConfig` only here, and the lite runtime for each text. */
  onLoaded(): void {}
}

export class SceneAsset extends Asset {
  constructor(readonly _build: () => Node) {
    super();
  }
}

export class Prefab extends Asset {
  private sample: Node | null = null;

  constructor(readonly _build: () => Node) {
    super();
  }

  /** Its own nodes, which are never in a scene. */
  get data(): Node {
    return (this.sample ??= this._build());
  }
}

export class JsonAsset extends Asset {
  constructor(readonly json: Record<string, unknown> | null) {
    super();
  }
}

export class TextAsset extends Asset {
  constructor(readonly text: string) {
    super();
  }
}

export class AudioClip extends Asset {
  constructor(readonly _sound: LoadedSound) {
    super();
  }

  getDuration(): number {
    return this._sound.durationSeconds;
  }
}
