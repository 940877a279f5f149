import type { PackedEdges, PackedGlyph } from '../../pack-format';
import type { Sampled } from '../../render/quads';
import type { LoadedSound, Picture } from '../../surface';
import { Size } from '../math/boxes';
import type { Rect } from '../math/boxes';
import { Vec2 } from '../math/vec2';
import type { Node } from '../scene/node';

export class Asset {
  name = '';
  isValid = true;
  refCount = 0;
  /** Run when the last reference to it is given up. */
  readonly _onFreed: (() => void)[] = [];

  addRef(): this {
    this.refCount++;
    return this;
  }

  decRef(): this {
    this.refCount = Math.max(0, this.refCount - 1);
    if (this.refCount > 0 || !this.isValid) return this;
    this.isValid = false;
    for (const free of this._onFreed.splice(0)) free();
    return this;
  }
}

export class Texture2D extends Asset implements Sampled {
  /** Goes up when the picture has been drawn on, as a label's is. */
  _revision = 0;

  constructor(
    readonly _picture: Picture,
    readonly _isSmooth: boolean,
  ) {
    super();
  }

  get image(): { readonly data: CanvasImageSource } {
    return { data: this._picture as CanvasImageSource };
  }

  get width(): number {
    return this._picture.width;
  }

  get height(): number {
    return this._picture.height;
  }
}

export class SpriteFrame extends Asset {
  /** The lite runtime's atlases are packed at build time, and turn no picture. */
  readonly rotated = false;
  readonly original: { readonly _texture: Texture2D; readonly _x: number; readonly _y: number } | null = null;

  constructor(
    readonly texture: Texture2D,
    readonly rect: Rect,
    readonly _borders: PackedEdges,
    /** The clear margins that were cut off at import. */
    readonly _trim: PackedEdges,
  ) {
    super();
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
    readonly _texture: Texture2D,
    readonly fontSize: number,
    /** By character code. */
    readonly _glyphs: Readonly<Record<string, PackedGlyph>>,
  ) {
    super();
  }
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
