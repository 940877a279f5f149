/** The frame rate, the worst frame and the most draw calls over a stretch of frames. */
export class FrameMeter {
  seconds = 0;
  worstMs = 0;
  drawCalls = 0;
  private frames = 0;

  get fps(): number {
    return this.frames === 0 ? 0 : Math.round(this.frames / this.seconds);
  }

  count(frameSeconds: number, drawCalls: number): void {
    if (!(frameSeconds > 0)) return;
    this.frames++;
    this.seconds += frameSeconds;
    this.worstMs = Math.max(this.worstMs, Math.round(1000 * frameSeconds));
    this.drawCalls = Math.max(this.drawCalls, drawCalls);
  }
}
