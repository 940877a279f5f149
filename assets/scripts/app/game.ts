import { countedSeconds } from '../core/clock';
import type { RunEvent } from '../core/events';
import type { Point } from '../core/field';
import type { InputKind } from '../core/input';
import type { Weapon } from '../core/weapons/weapon';
import type { Link, Platform, ShareCard } from '../platform/contracts';
import { inviteCard, resultCard } from './card/share-card';
import { Inbox } from './challenge/inbox';
import { Chores } from './chores';
import { isFault } from './code';
import { CurrentRun } from './current-run';
import type { Mission } from './current-run';
import { dailySetup, dayInChina } from './daily';
import { DeviceCheck } from './device/device-check';
import { Feedback } from './feedback';
import { Flow } from './flow';
import type { ScreenName } from './flow';
import type { LiveRun } from './live-run';
import { Loadout } from './loadout';
import { Menus } from './menus';
import { Keeper } from './records/keeper';
import type { Attempt } from './records/keeper';
import { RecordBook } from './records/record-book';
import { Theatre } from './replay/theatre';
import type { RunSetup } from './rules/run-setup';
import { resultOf } from './run-result';
import type { RunResult } from './run-result';
import type { BestRecord, SaveData } from './save/save-data';
import { SaveFile } from './save/save-file';
import { Sharer } from './sharer';
import { CLICK, RECORD } from './sounds';
import { translator } from './texts';
import type { Translate } from './texts';
import type { Palette } from './themes/theme';

/** A clip runs on this long past the last miss, so that it ends on the score. */
const CLIP_TAIL_SECONDS = 1.2;

/** Starts, pauses and ends runs, and joins the app's parts. Views read it each frame, and call it for their buttons. */
export class Game {
  readonly text: Translate;
  readonly flow: Flow;
  readonly loadout: Loadout;
  readonly menus: Menus;
  readonly keeper: Keeper;
  readonly recordBook: RecordBook;
  readonly theatre: Theatre;
  readonly sharer: Sharer;
  readonly inbox = new Inbox();
  readonly chores = new Chores();
  /** Null in a release build. */
  readonly deviceCheck: DeviceCheck | null;
  /** The time that the field is animated by. It stands still while a run is paused. */
  fieldSeconds = 0;
  /** Of the run, or of the brief that is up. */
  mission: Mission = 'own';
  attempt: CurrentRun | null = null;
  /** The game was closed on this run, and the player has not yet gone on with it. */
  isCutOff = false;
  /** What the run in the field did during the latest frame. */
  readonly events: RunEvent[] = [];

  private readonly saveFile: SaveFile;
  private readonly feedback: Feedback;

  constructor(
    readonly platform: Platform,
    private readonly nextSeed: () => number,
    isDebug = false,
  ) {
    this.text = translator(platform.language);
    this.deviceCheck = isDebug ? new DeviceCheck(platform, this.text) : null;
    const flow = (this.flow = new Flow(
      () => this.feedback.sound(CLICK),
      () => {
        platform.recorder?.setPaused(this.isPaused);
        this.saveFile.retry();
      },
    ));
    // Before the save is read, whose troubles matter more than a greeting.
    platform.sidebar?.onReturn(() => flow.tell('sidebarReturn'));
    const saveFile = (this.saveFile = new SaveFile(platform.store, (trouble) => flow.tell(trouble)));
    this.loadout = new Loadout(saveFile, platform.profile);
    this.feedback = new Feedback(platform, () => this.save.switches);
    this.chores.add('sounds', this.feedback.preparation(this.loadout.weapon));
    this.menus = new Menus(flow, platform, saveFile, this.loadout, this.feedback);
    this.keeper = new Keeper(saveFile, platform);
    this.recordBook = new RecordBook(flow, saveFile, this.loadout, this.keeper);
    // A hand that is only watching gets no pulses.
    const replayFeedback = new Feedback(platform, () => ({ ...this.save.switches, haptics: false }));
    this.theatre = new Theatre(flow, (run, events) => {
      this.events.push(...events);
      replayFeedback.afterStep(run, events);
    });
    this.sharer = new Sharer(
      flow,
      platform,
      () => this.card(),
      () => this.deviceCheck?.playtest.countShare(),
    );

    this.guard(() => this.offerCutOffRun());
    platform.touch.listen((kind, at) => this.guard(() => this.touch(kind, at)));
    platform.lifecycle.onLink((link) => this.guard(() => this.receive(link)));
    platform.lifecycle.onHide(() =>
      this.guard(() => {
        this.halt();
        saveFile.retry();
        if (this.result) platform.recorder?.end();
      }),
    );
  }

  get screen(): ScreenName {
    return this.flow.screen;
  }

  get save(): SaveData {
    return this.saveFile.data;
  }

  get palette(): Palette {
    return this.loadout.theme.palette;
  }

  /** The record for the chosen mode and difficulty. */
  get record(): BestRecord {
    return this.save.records[this.loadout.mode][this.save.difficulty];
  }

  get result(): RunResult | null {
    return this.attempt?.result ?? null;
  }

  /** The run in the field, which may be a replay. */
  get live(): LiveRun | null {
    return (this.theatre.showing?.playback ?? this.attempt)?.live ?? null;
  }

  /** What the turret holds: the run's weapon, or the one that a touch would start with. */
  get weapon(): Weapon {
    const { live, mission } = this;
    if (live) return live.run.weapon;
    return this.screen === 'brief' ? this.setupOf(mission, this.keeper.minute).weapon : this.loadout.weapon;
  }

  /** Whether the field is what the player is looking at, and not the back of a menu. */
  get isFieldInFront(): boolean {
    return this.screen === 'play' || this.screen === 'replay';
  }

  get isPaused(): boolean {
    return this.isInRun && this.screen !== 'play';
  }

  private get isInRun(): boolean {
    return this.attempt?.result === null;
  }

  frame(frameSeconds: number): void {
    const { flow, platform } = this;
    const seconds = countedSeconds(frameSeconds);
    const playback = this.theatre.showing?.playback;
    this.events.length = 0;
    platform.touch.settle();
    flow.frame(seconds);
    this.chores.frame(this.isFieldInFront);
    if (!this.isPaused) this.fieldSeconds += seconds * (playback?.rate ?? 1);
    platform.recorder?.frame(seconds);
    (playback ?? (flow.screen === 'play' ? this.live : null))?.frame(seconds);
    if (this.result && flow.seconds > CLIP_TAIL_SECONDS) platform.recorder?.end();
  }

  /** Every frame, touch and button goes through here, so that an error costs the run and never its records. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      const { errors } = this.platform;
      errors.note('go on', error);
      if (this.screen === 'error') return;
      const { attempt } = this;
      this.clearField();
      if (attempt) errors.succeeds('keep the record', () => this.keeper.salvage(attempt));
      this.flow.show('error');
    }
  }

  pause(): void {
    if (this.flow.clicked('play')) this.halt();
  }

  resume(): void {
    if (!this.flow.clicked('pause')) return;
    if (this.isCutOff) this.platform.recorder?.begin();
    this.isCutOff = false;
    this.flow.show('play');
  }

  closeSettings(): void {
    if (this.flow.clicked('settings')) this.flow.show(this.attempt ? 'pause' : 'title');
  }

  openDeviceCheck(): void {
    if (this.deviceCheck && this.flow.clicked('settings')) this.flow.show('device');
  }

  again(): void {
    if (this.flow.clicked('pause', 'result')) this.startRun(this.mission, true);
  }

  goHome(): void {
    if (!this.flow.clicked('pause', 'result', 'brief', 'records', 'armoury', 'sidebar', 'error')) return;
    this.leaveRun();
    this.inbox.isWaiting = false;
    this.flow.show('title');
  }

  openDaily(): void {
    if (this.flow.clicked('title')) this.brief('daily');
  }

  openChallenge(): void {
    const { next } = this.inbox;
    if (next && this.flow.clicked('title', 'pause', 'result')) this.brief(next);
  }

  /** Of the run on the screen, or else of the player's best. Before they have played any, an invitation. */
  card(): ShareCard {
    const { text, loadout, platform, save } = this;
    const style = { text, theme: loadout.theme, shareStyle: platform.profile.shareStyle };
    const shown =
      this.theatre.showing?.attempt ?? (this.attempt?.log.isWorthKeeping ? this.attempt : this.recordBook.showpiece());
    return shown ? resultCard(resultOf(shown.log, shown.start), style, save.callsign) : inviteCard(style);
  }

  private touch(kind: InputKind, at: Point): void {
    if (kind === 'press' && this.screen === 'title') this.startRun('own');
    if (kind === 'press' && this.screen === 'brief') this.startRun(this.mission);
    if (this.screen === 'play') this.live?.touch(kind, at);
  }

  private receive(link: Link): void {
    const challenge = this.inbox.receive(link);
    if (isFault(challenge)) this.flow.tell(challenge === 'newer' ? 'linkNewer' : 'linkDamaged');
    else if (challenge && this.isInRun) this.flow.tell('challengeWaits');
    else if (challenge) this.brief(challenge);
  }

  private brief(mission: Mission): void {
    this.leaveRun();
    this.mission = mission;
    if (typeof mission !== 'string') this.inbox.markOpened(mission);
    this.flow.show('brief');
  }

  private startRun(mission: Mission, isRetry = false): void {
    this.leaveRun();
    // The record to beat may be another tab's, or one that could not be read so far.
    this.saveFile.sync();
    const { minute } = this.keeper;
    this.enter(this.keeper.begin(this.setupOf(mission, minute), typeof mission === 'string' ? null : mission, minute));
    this.deviceCheck?.playtest.begin(isRetry);
    this.platform.recorder?.begin();
    this.flow.show('play');
  }

  private setupOf(mission: Mission, minute: number): RunSetup {
    if (mission === 'own') return this.loadout.setupWith(this.nextSeed());
    return mission === 'daily' ? dailySetup(dayInChina(minute)) : mission.setup;
  }

  private offerCutOffRun(): void {
    const attempt = this.keeper.cutOffRun();
    if (isFault(attempt)) this.flow.tell(attempt === 'newer' ? 'saveNewer' : 'runLost');
    if (!attempt || isFault(attempt)) return;
    if (attempt.start.kind === 'plain') this.loadout.mode = attempt.start.mode;
    if (attempt.start.rival) this.inbox.markOpened(attempt.start.rival);
    this.enter(attempt).dropCharge();
    this.isCutOff = true;
    this.flow.show('pause');
  }

  private enter(attempt: Attempt): CurrentRun {
    this.attempt = new CurrentRun(attempt, this.keeper, (run, events) => this.afterStep(run, events));
    this.mission = this.attempt.mission;
    return this.attempt;
  }

  private afterStep({ log, result }: CurrentRun, events: readonly RunEvent[]): void {
    this.events.push(...events);
    this.feedback.afterStep(log.run, events);
    this.deviceCheck?.playtest.follow(log);
    if (!result) return;
    this.platform.touch.forget();
    if (result.isTriumph) this.feedback.sound(RECORD);
    this.flow.show('result');
  }

  private leaveRun(): void {
    this.attempt?.leave();
    this.clearField();
  }

  private clearField(): void {
    this.attempt = this.theatre.showing = null;
    this.isCutOff = false;
    this.events.length = 0;
    this.platform.recorder?.end();
  }

  private halt(): void {
    this.platform.touch.forget();
    if (this.theatre.showing) this.theatre.showing.playback.isPaused = true;
    if (this.screen !== 'play') return;
    this.attempt?.pause();
    this.flow.show('pause');
  }
}
