import type { RunEvent } from '../../core/events';
import { modeNamed } from '../../core/modes/all-modes';
import { ENDLESS } from '../../core/modes/endless';
import { Run } from '../../core/run';
import { TUNING } from '../../core/tuning';
import { DEMO_SCREENS } from '../navigation/screens';
import type { ScreenId } from '../navigation/screens';
import type { RunSetup } from '../rules/run-setup';
import { RunStepper } from '../runs/run-stepper';
import { DemoBot } from './demo-bot';
import { DEMO_SPEED_PX_PER_SECOND, DemoSky } from './demo-sky';

/** It lets the launch's first frames, and a title that is only passed through, go by. */
const WAIT_SECONDS = 0.3;
/** The feed may hold the very first frame as a still, so there the demo begins in the middle of its first charge. */
const FEED_SKIPPED_FRAMES = 110;

/** What a touch on the title would start with. */
export type DemoChoices = Pick<RunSetup, 'weapon' | 'mode'>;

/** The run that plays behind the title. It has no log, no seed, no sound and no end. */
export class Demo {
  live: RunStepper | null = null;
  private waitedSeconds = 0;
  private hasFailed = false;

  constructor(
    private readonly choices: DemoChoices,
    private readonly shownEvents: RunEvent[],
  ) {}

  frame(seconds: number, screen: ScreenId): void {
    // Or else it would lead from the title to the error screen again and again.
    if (screen === 'error' && this.live) this.hasFailed = true;
    if (!DEMO_SCREENS.includes(screen) || this.hasFailed) {
      this.live = null;
      this.waitedSeconds = 0;
      return;
    }
    this.waitedSeconds += seconds;
    if (this.waitedSeconds < WAIT_SECONDS && screen !== 'feed') return;
    const { weapon, mode } = this.choices;
    const { turrets } = modeNamed(mode);
    if (this.live?.run.weapon !== weapon || this.live.run.mode.turrets !== turrets) {
      this.live = this.begin();
      if (screen === 'feed') for (let frame = 0; frame < FEED_SKIPPED_FRAMES; frame++) this.live.frame(1 / 60);
    }
    this.live.frame(seconds);
  }

  private begin(): RunStepper {
    const { weapon, mode } = this.choices;
    const run = new Run({
      seed: 0,
      pace: { speedPxPerSecond: DEMO_SPEED_PX_PER_SECOND, intervalSeconds: Infinity },
      tuning: { ...TUNING, missesPerRun: Infinity },
      weapon,
      mode: { ...ENDLESS, turrets: modeNamed(mode).turrets, spawner: ({ tuning }) => new DemoSky(tuning) },
    });
    const bot = new DemoBot(run);
    return new RunStepper(run, (events) => {
      // With an owner's numbers a meteor may get past, and that must raise no alarm.
      if (events.length > 0) this.shownEvents.push(...events.filter(({ kind }) => kind !== 'miss'));
      bot.act();
    });
  }
}
