// The little of the engine's graphics device that the game uses.
import type { Picture } from '../surface';
import type { Texture2D } from './assets/texture';

export const BlendFactor = { ONE: 1, ONE_MINUS_SRC_ALPHA: 4 } as const;

export class BufferTextureCopy {
  readonly texOffset = { x: 0, y: 0 };
  /** As in the engine on WebGL, the whole of an image is copied whatever this says. */
  readonly texExtent = { width: 0, height: 0 };
}

export class Device {
  /** In the latest frame. */
  numDrawCalls = 0;
  gl: WebGLRenderingContext | null = null;

  get capabilities(): { readonly maxTextureSize: number } {
    // While the context is lost it gives nothing.
    return { maxTextureSize: (this.gl?.getParameter(this.gl.MAX_TEXTURE_SIZE) as number | null) ?? Infinity };
  }

  copyTexImagesToTexture(images: TexImageSource[], texture: Texture2D, regions: BufferTextureCopy[]): void {
    regions.forEach(({ texOffset }, place) => texture._add({ picture: images[place] as Picture, ...texOffset }));
  }
}
