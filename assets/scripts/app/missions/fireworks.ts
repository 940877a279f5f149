import { Random } from '../../core/random';
import { TIER_NAMES } from '../../core/tuning-types';
import { burstEffects } from '../play/field-effect';
import type { Services } from '../play/services';
import { KILL } from '../play/sounds';

const GAP_SECONDS = 0.16;

/** Bursts over the field, one after another. */
export class Fireworks {
  private readonly random = new Random(8);
  private fired = 0;

  constructor(private readonly services: Services) {}

  /** Call each frame, with the time since the show began. */
  showAt(seconds: number): void {
    const { playfield, loadout, feedback } = this.services;
    if (seconds <= this.fired * GAP_SECONDS) return;
    const { random } = this;
    const colour = loadout.theme.palette.tiers[TIER_NAMES[this.fired++ % TIER_NAMES.length] ?? 'S'];
    const at = {
      x: this.fired % 2 === 0 ? random.between(110, 330) : random.between(390, 610),
      y: random.between(300, 900),
    };
    playfield.effects.push(...burstEffects(at, random.between(170, 290), colour));
    if (this.fired % 2 === 1) feedback.sound(KILL);
  }
}
