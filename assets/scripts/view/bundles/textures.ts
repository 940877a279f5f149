// Moves pixels between textures, by the call with which the engine fills its own dynamic atlas.
import { director, gfx } from 'cc';
import type { Texture2D } from 'cc';

export function copyInto(target: Texture2D, source: Texture2D, x: number, y: number): void {
  const [image, texture] = [source.image, target.getGFXTexture()];
  if (!image || !texture) return;
  const region = new gfx.BufferTextureCopy();
  Object.assign(region.texOffset, { x, y });
  Object.assign(region.texExtent, { width: image.width, height: image.height });
  director.root?.device.copyTexImagesToTexture([image.data as TexImageSource], texture, [region]);
}

/** A compressed texture has no image to copy from. */
export function canCopy({ image }: Texture2D): boolean {
  return Boolean(image?.data) && !ArrayBuffer.isView(image?.data);
}

/**
 * Frees its memory on the GPU, so it must not be drawn again. It keeps its image, and also its size, since the engine
 * refuses a frame that loads later and does not fit its texture.
 */
export function giveUpPixels(texture: Texture2D): void {
  // The engine gives only a view of the texture that holds the memory.
  texture.getGFXTexture()?.viewInfo.texture.resize(1, 1);
}
