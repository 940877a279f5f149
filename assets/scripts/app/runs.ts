import type { Link } from '../platform/contracts';
import { Inbox } from './challenge/inbox';
import { isFault } from './code';
import { CurrentRun } from './current-run';
import type { Mission, RunOwner } from './current-run';
import { dailySetup, dayInChina } from './daily';
import type { Playtest } from './device/playtest';
import { Keeper } from './records/keeper';
import type { RunSetup } from './rules/run-setup';
import type { RunLog } from './run-log';
import type { Services } from './services';

/** Starts the main game's runs: the player's own, the daily sky, a challenge, and one that was cut off. */
export class Runs implements RunOwner {
  readonly keeper: Keeper;
  readonly inbox = new Inbox();
  /** Of the run, or of the brief that is up. */
  mission: Mission = 'own';

  constructor(
    private readonly services: Services,
    private readonly playtest?: Playtest,
  ) {
    this.keeper = new Keeper(services.saveFile, services.platform);
  }

  setupOf(mission: Mission, minute: number): RunSetup {
    if (mission === 'own') return this.services.loadout.setupWith(this.services.nextSeed());
    return mission === 'daily' ? dailySetup(dayInChina(minute)) : mission.setup;
  }

  brief(mission: Mission): void {
    this.services.arena.leave();
    this.mission = mission;
    if (typeof mission !== 'string') this.inbox.markOpened(mission);
    this.services.flow.show('brief');
  }

  start(mission: Mission, isRetry = false): void {
    const { services, keeper } = this;
    services.arena.leave();
    // The record to beat may be another tab's, or one that could not be read so far.
    services.saveFile.sync();
    const { minute } = keeper;
    const attempt = keeper.begin(this.setupOf(mission, minute), typeof mission === 'string' ? null : mission, minute);
    const run = new CurrentRun(attempt, this, services);
    this.mission = run.mission;
    this.playtest?.begin(isRetry);
    services.arena.play(run);
  }

  retry(): void {
    this.start(this.mission, true);
  }

  follow(log: RunLog): void {
    this.playtest?.follow(log);
  }

  receive(link: Link): void {
    const { flow, arena } = this.services;
    const challenge = this.inbox.receive(link);
    if (isFault(challenge)) flow.tell(challenge === 'newer' ? 'linkNewer' : 'linkDamaged');
    else if (challenge && arena.isUnderWay) flow.tell('challengeWaits');
    else if (challenge) this.brief(challenge);
  }

  offerCutOffRun(): void {
    const { flow, loadout, arena } = this.services;
    const attempt = this.keeper.cutOffRun();
    if (isFault(attempt)) flow.tell(attempt === 'newer' ? 'saveNewer' : 'runLost');
    if (!attempt || isFault(attempt)) return;
    if (attempt.start.kind === 'plain') loadout.mode = attempt.start.mode;
    if (attempt.start.rival) this.inbox.markOpened(attempt.start.rival);
    const run = new CurrentRun(attempt, this, this.services);
    this.mission = run.mission;
    arena.offer(run);
    run.dropCharge();
  }
}
