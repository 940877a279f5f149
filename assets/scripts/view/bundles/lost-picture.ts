import { director } from 'cc';

/** Either runtime keeps its WebGL context here, though the engine's types do not say so. */
interface WebGlDevice {
  readonly gl?: { isContextLost(): boolean } | null;
}

/** Whether nothing can be drawn just now. The hosts send no event for it. */
export function isPictureLost(): boolean {
  return (director.root?.device as WebGlDevice | undefined)?.gl?.isContextLost() === true;
}
