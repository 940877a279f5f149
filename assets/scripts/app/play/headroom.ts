import { PEAK_SLOT_SECONDS } from '../../platform/synth';

/** All that plays at once adds up to this at most. A speaker clips at 1. */
const CEILING = 0.98;
/** A sound that would have to be quieter than this is left out, since the rest would hide it. */
const LEAST_VOLUME = 0.2;

/** Stands in for a limiter, which neither host promises. It books each sound's loudness ahead, in slots of time. */
export class Headroom {
  /** From the present slot on. */
  private readonly booked: number[] = [];
  private secondsIntoSlot = 0;

  /** In real time, as sounds play. */
  frame(seconds: number): void {
    if (seconds > 0) this.secondsIntoSlot += seconds;
    const slots = Math.floor(this.secondsIntoSlot / PEAK_SLOT_SECONDS);
    this.secondsIntoSlot %= PEAK_SLOT_SECONDS;
    if (this.booked.length > 0) this.booked.splice(0, slots);
  }

  /** Gives the volume at which a sound with these peaks fits if it starts now, which is 0 if it does not. */
  book(peaks: readonly number[]): number {
    const { booked } = this;
    // It starts somewhere within the present slot, so each of its peaks can fall in either of two.
    const reach = peaks.concat(0).map((peak, slot) => Math.max(peak, peaks[slot - 1] ?? 0));
    const volume = reach.reduce(
      (least, peak, slot) => (peak > 0 ? Math.min(least, (CEILING - (booked[slot] ?? 0)) / peak) : least),
      1,
    );
    if (volume < LEAST_VOLUME) return 0;
    reach.forEach((peak, slot) => (booked[slot] = (booked[slot] ?? 0) + volume * peak));
    return volume;
  }
}
