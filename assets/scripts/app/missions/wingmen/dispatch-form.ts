import type { Difficulty } from '../../../core/difficulty';
import { LASER } from '../../../core/weapons/laser';
import { suggestedPilot, suggestsDrill } from '../../../core/wingmen/career';
import { PILOTS } from '../../../core/wingmen/wingmen-tuning';
import type { Pilot } from '../../../core/wingmen/wingmen-tuning';
import type { Services } from '../../play/services';
import type { Follow, Sortie } from './sortie';
import { DISPATCH_SCREEN } from './wingmen-screens';

export interface Orders {
  readonly pilot: Pilot;
  readonly difficulty: Difficulty;
  readonly follow: Follow;
  readonly isDrill: boolean;
}

/** The orders for the next sortie. The pilot and the sector follow the suggestion until the player chooses their own. */
export class DispatchForm {
  private chosen: Partial<Orders> = {};

  constructor(
    private readonly services: Services,
    private readonly fuel: () => number,
  ) {}

  get orders(): Orders {
    const { difficulty = PILOTS[0].suits, follow = 'live' } = this.chosen;
    const pilot = this.chosen.pilot ?? suggestedPilot(difficulty, this.fuel());
    return { pilot, difficulty, follow, isDrill: this.chosen.isDrill ?? suggestsDrill(pilot, difficulty) };
  }

  get canPay(): boolean {
    return this.orders.pilot.fuel <= this.fuel();
  }

  /** The difficulty and the way to follow it stay as they were last time. */
  open(): void {
    this.chosen = { difficulty: this.chosen.difficulty, follow: this.chosen.follow };
    this.services.router.open(DISPATCH_SCREEN);
  }

  choose(part: Partial<Orders>): void {
    this.chosen = { ...this.chosen, ...part };
  }

  /** Pilots fly boss mode with the laser, whatever the player has chosen for themselves. */
  sortieAt(fromMs: number): Omit<Sortie, 'id'> {
    const { loadout, nextSeed } = this.services;
    const { pilot, difficulty, follow, isDrill } = this.orders;
    const setup = { ...loadout.setupWith(nextSeed()), difficulty, weapon: LASER };
    const start = { faced: 0, fromStep: 0, fromMs, report: null };
    return { ...start, stage: 'out', pilot, follow, isDrill, setup: { ...setup, mode: 'boss', timing: 'standard' } };
  }
}
