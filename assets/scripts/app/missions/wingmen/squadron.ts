import type { Services } from '../../play/services';
import { isSortie } from './sortie-store';
import type { Bay, SortieStore } from './sortie-store';
import { Wing } from './wing';

/**
 * Steps of all battles together in one frame. Three battles need 18 in the longest frame, and what is left catches
 * up. Without JIT, 30 steps take about 0.3 ms on a server's core.
 */
export const STEP_ALLOWANCE = { inPlay: 30, elsewhere: 300 };

/** A longer wait between frames was time away, which the date measures. Shorter ones are counted as frames. */
const AWAY_MS = 1000;

function countingFliers(count: number, wing: Wing | null): number {
  return wing?.battle.isFlying ? count + 1 : count;
}

/** Flies the sorties that are out, whether or not anyone looks, and stores each one's end. */
export class Squadron {
  /** By bay. */
  readonly wings: (Wing | null)[] = [];
  private syncedWith: readonly Bay[] | null = null;
  private lastMs: number;

  constructor(
    private readonly services: Services,
    private readonly sortieStore: SortieStore,
    /** A battle has stopped, to ask or for good. */
    private readonly onStop: (wing: Wing, bay: number) => void,
  ) {
    this.lastMs = this.nowMs;
  }

  get nowMs(): number {
    return Math.max(0, Math.floor(this.services.platform.nowMs()));
  }

  frame(seconds: number, watched: Wing | null): void {
    const { nowMs, wings } = this;
    const { router, playfield } = this.services;
    const isPlaying = router.screen === 'play';
    const awayMs = nowMs - this.lastMs;
    const passedSeconds = awayMs > AWAY_MS ? awayMs / 1000 : seconds;
    this.sync();
    this.lastMs = nowMs;
    let stepsLeft = isPlaying ? STEP_ALLOWANCE.inPlay : STEP_ALLOWANCE.elsewhere;
    let wingsLeft = wings.reduce(countingFliers, 0);
    for (let bay = 0; bay < wings.length; bay++) {
      const wing = wings[bay];
      if (!wing) continue;
      const share = wing.battle.isFlying ? Math.floor(stepsLeft / wingsLeft--) : 0;
      if (wing === watched && awayMs <= AWAY_MS && !wing.isCatchingUp)
        wing.flyWatched(seconds, playfield.showWatchedStep);
      else stepsLeft -= wing.flyUnseen(passedSeconds, share);

      const { isFlying, run, ending } = wing.battle;
      if (!isFlying && wing.toldStep !== run.step) {
        wing.toldStep = run.step;
        this.onStop(wing, bay);
      }
      // After a clock is set back, the stored date would hold the battle still until it came round again.
      const isStale = wing.sortie.fromMs > nowMs + AWAY_MS || (!isFlying && wing.sortie.fromStep < run.step);
      // A write can cost a frame, and nothing is lost by waiting: the same seed comes to the same end.
      if (!isPlaying && (ending || isStale)) this.store(wing);
    }
  }

  answer(wing: Wing, faces: boolean): void {
    wing.battle.answer(faces);
    this.store(wing);
  }

  /** Gives each sortie that is out a wing, and drops any other. Another tab can have changed them. */
  sync(): void {
    const { bays } = this.sortieStore.log;
    if (bays === this.syncedWith) return;
    this.syncedWith = bays;
    bays.forEach((sortie, bay) => {
      const wing = this.wings[bay];
      if (!isSortie(sortie) || sortie.stage !== 'out') this.wings[bay] = null;
      else if (wing?.sortie.id !== sortie.id || wing.sortie.faced < sortie.faced)
        this.wings[bay] = new Wing(sortie, this.lastMs);
    });
  }

  private store(wing: Wing): void {
    wing.sortie = wing.asOf(this.nowMs);
    this.sortieStore.amend(wing.sortie);
  }
}
