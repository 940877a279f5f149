import { costsMiss } from '../../core/events';
import type { RunEvent } from '../../core/events';
import type { FieldEffect } from './field-effect';

const FLASH_SECONDS = 0.7;
/** With the top tier's flash, the screen then flashes at most three times a second, even in the fastest replay. */
const GAP_SECONDS = 1;

function isAlarming(event: RunEvent): boolean {
  const { kind } = event;
  return costsMiss(event) || kind === 'escape' || kind === 'surge' || kind === 'warning' || kind === 'phase';
}

/** The red flash at the edges of the screen. It goes by real time, since its limit is for the eyes. */
export class Alarm {
  private ageSeconds = Infinity;

  /** 1 at the flash, easing to 0. */
  get level(): number {
    const left = Math.max(0, 1 - this.ageSeconds / FLASH_SECONDS);
    return left * left;
  }

  frame(seconds: number, events: readonly RunEvent[], effects: readonly FieldEffect[]): void {
    this.ageSeconds += seconds;
    if (this.ageSeconds >= GAP_SECONDS && (events.some(isAlarming) || effects.some(({ kind }) => kind === 'jolt')))
      this.ageSeconds = 0;
  }
}
