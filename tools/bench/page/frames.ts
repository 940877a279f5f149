// Takes over a page's frames, clock and dice, before the build's own scripts run.
import { closingMark, openingMark } from '../marks';

export interface Frame {
  /** By the wall's clock, which serves only for the rules' share of it. */
  wallMs: number;
  rulesMs: number;
  drawCalls: number;
  garbageBytes: number;
}

/** A little over a sixtieth of a second, so that the engine's pacer never skips a frame. */
const FRAME_MS = 16.67;

export const realNow = performance.now.bind(performance);
const nextRealFrame = window.requestAnimationFrame.bind(window);

function heapBytes(): number {
  return (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
}

function emptyFrame(): Frame {
  return { wallMs: 0, rulesMs: 0, drawCalls: 0, garbageBytes: 0 };
}

/** The build has the browser's frames until `hold`, and from then on only those of `step`. */
export class Frames {
  current = emptyFrame();
  onDraw: (() => void) | null = null;
  private heldMs: number | null = null;
  private listeners = new Map<number, FrameRequestCallback>();
  private lastId = 0;
  private readonly channel = new MessageChannel();

  constructor() {
    let dice = 1;
    Math.random = (): number => (dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    performance.now = (): number => this.heldMs ?? realNow();
    window.cancelAnimationFrame = (id): void => void this.listeners.delete(id);
    window.requestAnimationFrame = (listener): number => {
      if (this.heldMs === null && this.listeners.size === 0)
        nextRealFrame((nowMs) => this.heldMs === null && this.callListeners(nowMs));
      this.listeners.set(++this.lastId, listener);
      return this.lastId;
    };
    // Draws are counted and dropped. Software WebGL would spend the machine on pixels that a phone's GPU fills.
    const draw = (): void => {
      this.current.drawCalls++;
      this.onDraw?.();
    };
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext])
      Object.assign(prototype, { drawElements: draw, drawArrays: draw, clear() {} });
  }

  hold(): void {
    this.heldMs ??= realNow();
  }

  /** Plays one frame, in a task of its own. With a label, the trace gets its CPU time under that. */
  async step(label?: string): Promise<Frame> {
    await new Promise((resolve) => {
      this.channel.port1.onmessage = resolve;
      this.channel.port2.postMessage(null);
    });
    const frame = (this.current = emptyFrame());
    const nowMs = (this.heldMs = (this.heldMs ?? realNow()) + FRAME_MS);
    const [heapBefore, fromMs] = [heapBytes(), realNow()];
    timed(label, () => this.callListeners(nowMs));
    frame.wallMs = realNow() - fromMs;
    frame.garbageBytes = Math.max(0, heapBytes() - heapBefore);
    return frame;
  }

  /** Plays so many frames that are not timed, with a pause before each, in which downloads can go on. */
  async idle(count: number, pauseMs = 0): Promise<void> {
    for (let played = 0; played < count; played++) {
      if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
      await this.step();
    }
  }

  private callListeners(nowMs: number): void {
    const { listeners } = this;
    this.listeners = new Map();
    for (const listener of listeners.values()) listener(nowMs);
  }
}

export function timed(label: string | undefined, work: () => void): void {
  if (label === undefined) return work();
  const closing = closingMark(label);
  console.timeStamp(openingMark(label));
  work();
  console.timeStamp(closing);
}
