import type { Level } from '../campaign/level';
import { spawnsOf } from '../campaign/wave-spawns';
import { stepsIn } from '../clock';
import { ownNumbers } from '../kinds';
import type { Meteor, Spawn } from '../meteors/meteor';
import type { Run } from '../run';
import { newMeteor } from '../sky/motion';
import { forecast } from './forecast';

/** Knows which meteors a level will send, and when. Their ids are above 0, which those of a level's own never are. */
export class ComingMeteors {
  private readonly due: readonly { readonly sentStep: number; readonly meteor: Meteor }[];

  constructor(
    level: Level,
    private readonly run: Run,
  ) {
    const { sky, tuning } = run;
    const pxPerStep = sky.fall.distanceAt(1);
    this.due = spawnsOf(level, tuning).map(({ spawn, skyPx }, place) => {
      const sentStep = Math.max(1, Math.ceil(skyPx / pxPerStep));
      const { warningMs = ownNumbers(spawn.size, tuning).warningMs ?? 0 } = spawn;
      return { sentStep, meteor: this.meteorOf(spawn, 1 + place, sentStep + stepsIn(warningMs)) };
    });
  }

  /** Those that are not in the field yet, and will be by this step. Each is where its path would have it now. */
  by(lastStep: number): Meteor[] {
    const { step, announced, sky, tuning } = this.run;
    const meteors = this.due
      .filter(({ sentStep }) => sentStep > step && sentStep <= lastStep)
      .map(({ meteor }) => meteor)
      .concat(announced.map(({ spawn, dueStep }, place) => this.meteorOf(spawn, 1 + this.due.length + place, dueStep)))
      .filter(({ entryStep }) => entryStep <= lastStep);
    return forecast(meteors, step, sky.fall, tuning);
  }

  private meteorOf(spawn: Spawn, id: number, entryStep: number): Meteor {
    const { sky, tuning } = this.run;
    return newMeteor(spawn, { id, entryStep, entryFallPx: sky.fall.distanceAt(entryStep), convoy: null }, tuning);
  }
}
