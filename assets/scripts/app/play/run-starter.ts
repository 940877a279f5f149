import type { Link } from '../../platform/contracts';
import { Inbox } from '../challenges/inbox';
import { isFault } from '../codes/code';
import { dailySetup, dayInChina } from '../daily/daily';
import type { Playtest } from '../device/playtest';
import type { RunSetup } from '../rules/run-setup';
import type { RunLog } from '../runs/run-log';
import { CurrentRun } from './current-run';
import type { RunOwner, RunSource } from './current-run';
import { RunStore } from './run-store';
import type { Services } from './services';

/** Starts the main game's runs: the player's own, the daily sky, a challenge, and one that was cut off. */
export class RunStarter implements RunOwner {
  readonly runStore: RunStore;
  readonly inbox = new Inbox();
  /** Of the run, or of the brief that is up. */
  source: RunSource = 'own';

  constructor(
    private readonly services: Services,
    private readonly playtest?: Playtest,
  ) {
    this.runStore = new RunStore(services.saveFile, services.platform);
  }

  setupOf(source: RunSource, minute: number): RunSetup {
    if (source === 'own') return this.services.loadout.setupWith(this.services.nextSeed());
    return source === 'daily' ? dailySetup(dayInChina(minute)) : source.setup;
  }

  brief(source: RunSource): void {
    this.services.playfield.leave();
    this.source = source;
    if (typeof source !== 'string') this.inbox.markOpened(source);
    this.services.router.show('brief');
  }

  start(source: RunSource, isRetry = false): void {
    const { services, runStore } = this;
    services.playfield.leave();
    // The record to beat may be another tab's, or one that could not be read so far.
    services.saveFile.sync();
    const { minute } = runStore;
    const attempt = runStore.begin(this.setupOf(source, minute), typeof source === 'string' ? null : source, minute);
    const run = new CurrentRun(attempt, this, services);
    this.source = run.source;
    this.playtest?.begin(isRetry);
    services.playfield.play(run);
  }

  retry(): void {
    this.start(this.source, true);
  }

  follow(log: RunLog): void {
    this.playtest?.follow(log);
  }

  receive(link: Link): void {
    const { router, playfield } = this.services;
    const challenge = this.inbox.receive(link);
    if (isFault(challenge)) router.tell(challenge === 'newer' ? 'linkNewer' : 'linkDamaged');
    else if (challenge && playfield.isUnderWay) router.tell('challengeWaits');
    else if (challenge) this.brief(challenge);
  }

  offerCutOffRun(): void {
    const { router, loadout, playfield } = this.services;
    const attempt = this.runStore.cutOffRun();
    if (isFault(attempt)) router.tell(attempt === 'newer' ? 'saveNewer' : 'runLost');
    if (!attempt || isFault(attempt)) return;
    if (attempt.start.kind === 'plain') loadout.mode = attempt.start.mode;
    if (attempt.start.rival) this.inbox.markOpened(attempt.start.rival);
    const run = new CurrentRun(attempt, this, this.services);
    this.source = run.source;
    playfield.offer(run);
    run.dropCharge();
  }
}
