import { SHIELDED_BOSS } from '../bosses/shielded';
import { stepsIn } from '../clock';
import type { RunEvent } from '../events';
import { FIELD_WIDTH_PX } from '../field';
import type { Boss } from '../meteors/meteor';
import { Random } from '../random';
import type { BossStrength, Tuning } from '../tuning-types';
import { groundY } from '../turret/turrets';
import { onOwnPath } from './motion';

/** Steps since the latest boss was due, negative while the next is being announced. Null when none is near. */
export function bossClock(step: number, { boss }: Tuning): number | null {
  const every = stepsIn(boss.everyMs);
  const warning = stepsIn(boss.warningMs);
  const clock = ((step + warning) % every) - warning;
  return step + warning >= every && clock < stepsIn(boss.descentMs) ? clock : null;
}

/** Brings each boss in and down. Like the sky, it follows the clock and never the player. */
export class BossFight {
  /** The one in the field. */
  boss: Boss | null = null;
  met = 0;
  beaten = 0;
  private entryX = 0;
  private readonly random: Random;

  constructor(
    seed: number,
    private readonly strength: BossStrength,
    private readonly tuning: Tuning,
    /** They come by turns. */
    private readonly kindIds: readonly string[],
  ) {
    // A stream of its own, so that it takes nothing from the dealer's.
    this.random = new Random(seed ^ 0x5bd1e995);
  }

  get nextKindId(): string {
    return this.kindIds[this.met % this.kindIds.length] ?? SHIELDED_BOSS.id;
  }

  private get pxPerStep(): number {
    return groundY(this.tuning) / stepsIn(this.tuning.boss.descentMs);
  }

  /** Call once for each step, in order, after any shot. */
  advanceTo(step: number): RunEvent | null {
    const { boss, tuning } = this;
    const clock = bossClock(step, tuning);
    if (clock === null && !boss) return null;
    if (boss?.health === 0) {
      this.beaten++;
      this.boss = null;
    } else if (boss && clock === null) {
      this.boss = null;
      return { kind: 'escape', boss };
    } else if (boss) {
      const ageSteps = step - boss.entryStep;
      const { x, y } = onOwnPath(boss, { x: this.entryX, y: ageSteps * this.pxPerStep }, ageSteps, tuning);
      [boss.x, boss.y] = [x, y];
    }
    if (clock === 0) this.boss = this.nextBoss(step);
    return clock === -stepsIn(tuning.boss.warningMs) ? { kind: 'warning' } : null;
  }

  private nextBoss(entryStep: number): Boss {
    const { radiusPx, marginPx, healthGain } = this.tuning.boss;
    const { shields } = this.strength;
    const size = this.nextKindId;
    const health = this.strength.health + healthGain * this.met++;
    const x = (this.entryX = this.random.whole(marginPx, FIELD_WIDTH_PX - marginPx));
    // Below zero, where no id of the spawner's is.
    const id = -this.met;
    return { id, size, radiusPx, x, y: 0, entryStep, health, maxHealth: health, shields, maxShields: shields };
  }
}
