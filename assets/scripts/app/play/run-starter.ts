import type { Level } from '../../core/campaign/level';
import { CAMPAIGN, levelSkyOf, modeOf } from '../../core/campaign/level-mode';
import { seedOf } from '../../core/campaign/level-seed';
import type { Point, Turrets } from '../../core/field';
import type { InputKind } from '../../core/input';
import { modeNamed } from '../../core/modes/all-modes';
import type { GameMode } from '../../core/modes/mode';
import { TUNING } from '../../core/tuning';
import { turretsOf } from '../../core/turret/turrets';
import { weaponNamed } from '../../core/weapons/all-weapons';
import { LASER } from '../../core/weapons/laser';
import type { Weapon } from '../../core/weapons/weapon';
import type { Link } from '../../platform/contracts';
import { winningScoreIn } from '../formats/challenge';
import { isFault } from '../formats/code';
import type { Inbox } from '../formats/inbox';
import { DEMO_SCREENS } from '../navigation/screens';
import type { ScreenId } from '../navigation/screens';
import { dailySetup, dayInChina, isEarlierSky, minuteNow } from '../rules/daily';
import type { RunSetup } from '../rules/run-setup';
import type { Attempt } from '../runs/attempt';
import type { RunLog } from '../runs/run-log';
import type { RunStore } from '../runs/run-store';
import { challengeIn, CurrentRun, levelIn } from './current-run';
import type { RunOwner, RunSource } from './current-run';
import { needOfRun } from './needs';
import type { Playtest } from './playtest';
import type { Services } from './services';

const LOOK_AGAIN_SECONDS = 0.25;
const CHECKPOINT_NOTICES = { newer: 'saveNewer', damaged: 'runLost' } as const;
const BRIEFS: readonly ScreenId[] = ['brief', 'levelBrief'];

/** Starts the main game's runs: the player's own, the daily sky, a level, a challenge, and one that was cut off. */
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
    if (gun || inField) return turretsOf(gun?.tuning ?? TUNING);
    return this.mode.turrets;
  }

  /** The one in the field, or the one that a touch would start. */
  get mode(): GameMode {
    const { live } = this.services.playfield;
    if (live) return live.run.mode;
    const { mode, level } = this.nextChoices;
    return level ? modeOf(level) : modeNamed(mode);
  }

  /** The one in the field, or the one that a touch would start. */
  get level(): Level | undefined {
    const { live } = this.services.playfield;
    return live ? levelSkyOf(live.run)?.level : this.isBriefUp ? levelIn(this.source) : undefined;
  }

  get isBriefUp(): boolean {
    return BRIEFS.includes(this.services.router.screen);
  }

  private get nextChoices(): Pick<RunSetup, 'weapon' | 'mode' | 'level'> {
    const { loadout, platform } = this.services;
    return this.isBriefUp ? this.setupOf(this.playedFor(this.source), minuteNow(platform)) : loadout;
  }

  /** A loser's reply leaves the winner no score to beat. Their rematch is a run of their own, to send back. */
  private playedFor(source: RunSource): RunSource {
    const isWon = winningScoreIn(challengeIn(source), this.services.saveFile.data.callsign) !== undefined;
    return isWon ? (levelIn(source) ?? 'own') : source;
  }

  private setupOf(source: RunSource, minute: number): RunSetup {
    if (source === 'own') return this.services.loadout.setupWith(this.services.nextSeed());
    if (source === 'daily') return dailySetup(dayInChina(minute));
    return 'setup' in source ? source.setup : this.setupOfLevel(source);
  }

  private setupOfLevel(level: Level): RunSetup {
    const weapon = weaponNamed(level.weapon) ?? LASER;
    return { ...this.services.loadout.setupWith(seedOf(level)), mode: CAMPAIGN.id, weapon, timing: 'standard', level };
  }

  brief(source: RunSource): void {
    const challenge = challengeIn(source);
    if (!challenge) return this.showBrief(source);
    this.inbox.markOpened(challenge);
    this.services.campaign.withLevelIn(challenge.setup, (setup) => this.showBrief({ ...challenge, setup }));
  }

  private showBrief(source: RunSource): void {
    const rival = challengeIn(source);
    if (rival && this.playedFor(rival) === 'own') this.services.loadout.mode = rival.setup.mode;
    this.source = source;
    this.services.router.reset(levelIn(source) ? 'levelBrief' : 'brief');
  }

  briefNextChallenge(): void {
    if (this.inbox.next) this.brief(this.inbox.next);
  }

  start(source: RunSource, isRetry = false, hasHint = false): void {
    const { services, runStore } = this;
    services.router.close('play');
    for (const lead of BRIEFS.concat('feed')) services.router.close(lead);
    // The record to beat may be another tab's, or one that could not be read so far.
    services.saveFile.sync();
    const minute = minuteNow(services.platform);
    const played = this.playedFor(source);
    const attempt = runStore.begin(this.setupOf(played, minute), challengeIn(played), minute);
    const run = new CurrentRun(attempt, this, services, hasHint);
    this.source = run.source;
    this.playtest?.begin(isRetry);
    services.playfield.play(run);
  }

  retry(): void {
    const start = this.current?.start;
    // After midnight it is another sky, which the player has not seen yet.
    if (this.source === 'daily' && start && isEarlierSky(start, minuteNow(this.services.platform))) this.brief('daily');
    else this.start(this.source, true, Boolean(this.current?.hint) && this.current?.log.run.outcome !== 'won');
  }

  follow(log: RunLog): void {
    this.playtest?.follow(log);
  }

  /** The press that starts a run is already its first charge, but never in a level, where every shot counts. */
  touch(kind: InputKind, at: Point): void {
    const { router, playfield, platform } = this.services;
    if (kind === 'press' && router.screen === 'levelBrief') {
      platform.touch.forget();
      router.touchLock.notePress(true);
      return this.start(this.source);
    }
    if (kind === 'press' && DEMO_SCREENS.includes(router.screen)) this.start('own');
    if (kind === 'press' && this.isBriefUp) this.start(this.source);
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
    const { notices, loading, campaign } = this.services;
    this.secondsToNextLook = Infinity;
    const found = this.runStore.cutOffRuns();
    if (!found) this.secondsToNextLook = LOOK_AGAIN_SECONDS;
    if (found?.awaitedLevelId) return campaign.withSectorOf(found.awaitedLevelId, () => this.offerCutOffRun());
    if (found?.fault) notices.tell(isFault(found.fault) ? CHECKPOINT_NOTICES[found.fault] : found.fault);
    const attempt = found?.attempt;
    // If the player will not wait for its pictures, the run keeps its checkpoint for the next launch.
    if (attempt)
      loading.after(needOfRun(attempt.log.run.mode, attempt.start.kind === 'plain'), () => this.offer(attempt));
  }

  private offer(attempt: Attempt): void {
    const { loadout, playfield } = this.services;
    if (attempt.start.kind === 'plain' && !attempt.start.level) loadout.mode = attempt.start.mode;
    if (attempt.start.rival) this.inbox.markOpened(attempt.start.rival);
    const run = new CurrentRun(attempt, this, this.services);
    this.source = run.source;
    playfield.offer(run);
    run.dropCharge();
  }
}
