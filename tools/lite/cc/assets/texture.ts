import type { Piece, Sampled } from '../../render/quads';
import type { Picture } from '../../surface';
import { Asset } from './asset';

const FILTERS = { NEAREST: 1, LINEAR: 2 } as const;

interface Image {
  readonly data: CanvasImageSource;
  readonly width: number;
  readonly height: number;
}

/** It keeps the pictures that it is made of, so that it can be sent to the GPU again. */
export class Texture2D extends Asset implements Sampled {
  /** Every texture of the lite runtime wraps so. */
  static readonly WrapMode = { CLAMP_TO_EDGE: 2 } as const;

  image: Image | null = null;
  width = 0;
  height = 0;
  _pieces: Piece[] = [];
  _isSmooth = true;
  _revision = 0;
  readonly _onEmptied: (() => void)[] = [];

  constructor() {
    super();
    this._onFreed.push(() => this.destroy());
  }

  /** Also for a canvas that has been drawn on again. */
  _show(picture: Picture): this {
    const { width, height } = picture;
    Object.assign(this, { width, height, image: { data: picture, width, height }, _pieces: [] });
    this._add({ picture, x: 0, y: 0 });
    return this;
  }

  _add(piece: Piece): void {
    this._pieces.push(piece);
    this._revision++;
  }

  reset({ width, height }: { width: number; height: number }): void {
    Object.assign(this, { width, height }).resize(width, height);
  }

  /** Of the texture on the GPU, which loses its pixels. The asset keeps its size. */
  resize(_width: number, _height: number): void {
    this._pieces = [];
    for (const empty of this._onEmptied.splice(0)) empty();
  }

  destroy(): void {
    this.reset({ width: 0, height: 0 });
  }

  getGFXTexture(): this {
    return this;
  }

  get viewInfo(): { readonly texture: Texture2D } {
    return { texture: this };
  }

  getSamplerInfo(): { minFilter: number; magFilter: number } {
    const filter = this._isSmooth ? FILTERS.LINEAR : FILTERS.NEAREST;
    return { minFilter: filter, magFilter: filter };
  }

  setFilters(_min: number, mag: number): void {
    this._isSmooth = mag !== FILTERS.NEAREST;
  }

  setWrapMode(_across: typeof Texture2D.WrapMode.CLAMP_TO_EDGE, _down: typeof Texture2D.WrapMode.CLAMP_TO_EDGE): void {}
}

/** The lite runtime packs its atlases at build time, and never while it runs. */
export const DynamicAtlasManager = { instance: { enabled: false } };
