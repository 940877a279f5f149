import type { Point, Turrets } from '../../core/field';
import type { InputKind } from '../../core/input';
import { modeNamed } from '../../core/modes/all-modes';
import { TUNING } from '../../core/tuning';
import { turretsOf } from '../../core/turrets';
import type { Weapon } from '../../core/weapons/weapon';
import type { Link } from '../../platform/contracts';
import type { Inbox } from '../challenges/inbox';
import { isFault } from '../codes/code';
import { dailySetup, dayInChina, isEarlierSky, minuteNow } from '../daily/daily';
import type { Playtest } from '../device/playtest';
import type { RunSetup } from '../rules/run-setup';
import type { RunLog } from '../runs/run-log';
import { CurrentRun } from './current-run';
import type { RunOwner, RunSource } from './current-run';
import type { RunStore } from './run-store';
import type { Services } from './services';

const LOOK_AGAIN_SECONDS = 0.25;

/** Starts the main game's runs: the player's own, the daily sky, a challenge, and one that was cut off. */
export class RunStarter implements RunOwner {
  /** Of the run, or of the brief that is up. */
  source: RunSource = 'own';
  private secondsToNextLook = Infinity;

  constructor(
    private readonly services: Services,
    readonly runStore: RunStore,
    private readonly inbox: Inbox,
    private readonly playtest?: Playtest,
  ) {}

  /** The player's activity, if it is a run. */
  get current(): CurrentRun | null {
    const { activity } = this.services.playfield;
    return activity instanceof CurrentRun ? activity : null;
  }

  /** What the turret holds: the weapon in the field, or the one that a touch would start with. */
  get weapon(): Weapon {
    return (this.services.playfield.gun ?? this.nextChoices).weapon;
  }

  /** Those in the field, or those that a touch would start with. */
  get turrets(): Turrets {
    const { gun, inField } = this.services.playfield;
    return gun || inField ? turretsOf(gun?.tuning ?? TUNING) : modeNamed(this.nextChoices.mode).turrets;
  }

  private get nextChoices(): Pick<RunSetup, 'weapon' | 'mode'> {
    const { router, loadout, platform } = this.services;
    return router.screen === 'brief' ? this.setupOf(this.source, minuteNow(platform)) : loadout;
  }

  private setupOf(source: RunSource, minute: number): RunSetup {
    if (source === 'own') return this.services.loadout.setupWith(this.services.nextSeed());
    return source === 'daily' ? dailySetup(dayInChina(minute)) : source.setup;
  }

  brief(source: RunSource): void {
    this.source = source;
    if (typeof source !== 'string') this.inbox.markOpened(source);
    this.services.router.reset('brief');
  }

  briefNextChallenge(): void {
    if (this.inbox.next) this.brief(this.inbox.next);
  }

  start(source: RunSource, isRetry = false): void {
    const { services, runStore } = this;
    services.router.close('play');
    services.router.close('brief');
    // The record to beat may be another tab's, or one that could not be read so far.
    services.saveFile.sync();
    const minute = minuteNow(services.platform);
    const attempt = runStore.begin(this.setupOf(source, minute), typeof source === 'string' ? null : source, minute);
    const run = new CurrentRun(attempt, this, services);
    this.source = run.source;
    this.playtest?.begin(isRetry);
    services.playfield.play(run);
  }

  retry(): void {
    const start = this.current?.start;
    // After midnight it is another sky, which the player has not seen yet.
    if (this.source === 'daily' && start && isEarlierSky(start, minuteNow(this.services.platform))) this.brief('daily');
    else this.start(this.source, true);
  }

  follow(log: RunLog): void {
    this.playtest?.follow(log);
  }

  /** On the title and on a brief, the press that starts a run is already its first charge. */
  touch(kind: InputKind, at: Point): void {
    const { router, playfield } = this.services;
    if (kind === 'press' && router.screen === 'title') this.start('own');
    if (kind === 'press' && router.screen === 'brief') this.start(this.source);
    if (router.screen === 'play') playfield.touch(kind, at);
  }

  receive(link: Link): void {
    const { notices, playfield } = this.services;
    const challenge = this.inbox.receive(link);
    if (isFault(challenge)) notices.tell(challenge === 'newer' ? 'linkNewer' : 'linkDamaged');
    else if (challenge && playfield.isUnderWay) notices.tell('challengeWaits');
    else if (challenge) this.brief(challenge);
  }

  /** If the checkpoints could not be read at launch, they are looked for again from the title. */
  frame(seconds: number): void {
    if (this.services.router.screen === 'title') this.secondsToNextLook -= seconds;
    if (this.secondsToNextLook <= 0) this.offerCutOffRun();
  }

  offerCutOffRun(): void {
    const { notices, loadout, playfield } = this.services;
    this.secondsToNextLook = Infinity;
    const found = this.runStore.cutOffRuns();
    if (!found) this.secondsToNextLook = LOOK_AGAIN_SECONDS;
    if (found?.fault) notices.tell(found.fault === 'newer' ? 'saveNewer' : 'runLost');
    const attempt = found?.attempt;
    if (!attempt) return;
    if (attempt.start.kind === 'plain') loadout.mode = attempt.start.mode;
    if (attempt.start.rival) this.inbox.markOpened(attempt.start.rival);
    const run = new CurrentRun(attempt, this, this.services);
    this.source = run.source;
    playfield.offer(run);
    run.dropCharge();
  }
}
