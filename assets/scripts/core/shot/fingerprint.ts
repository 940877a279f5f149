import type { RunEvent } from '../events';
import type { Point } from '../field';

/** A checksum of where every shot went. A last bit that differs seldom changes a score, so the bits themselves are summed. */
export class Fingerprint {
  private readonly bits = new DataView(new ArrayBuffer(8));
  private sum = 0;

  get text(): string {
    return this.sum.toString(16);
  }

  note(event: RunEvent): void {
    if (event.kind === 'shot') this.add([event.shot.direction].concat(event.shot.strikes));
  }

  add(points: readonly Point[]): void {
    const { bits } = this;
    for (const { x, y } of points) {
      bits.setFloat64(0, x * y);
      this.sum = (Math.imul(this.sum, 31) + bits.getUint32(0) + bits.getUint32(4)) >>> 0;
    }
  }
}
