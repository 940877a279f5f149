import { FRAME_MS } from '../hosts/manual-clock';
import type { ManualClock } from '../hosts/manual-clock';

const CONTEXTS = [WebGLRenderingContext.prototype, WebGL2RenderingContext.prototype];

/** Plays every frame of a wait but paints only the last: nobody sees the others, and software WebGL is slow. */
export async function quickWait(clock: ManualClock, seconds: number, letLoad: () => Promise<unknown>) {
  const play = async (part: number) => {
    for (const frames = clock.play(part); !frames.next().done;) await letLoad();
  };
  const real = CONTEXTS.map(({ drawElements, clear }) => ({ drawElements, clear }));
  for (const context of CONTEXTS) Object.assign(context, { drawElements() {}, clear() {} });
  await play(seconds - FRAME_MS / 1000);
  CONTEXTS.forEach((context, place) => Object.assign(context, real[place]));
  await play(FRAME_MS / 1000);
}
