import { countedSeconds } from '../core/clock';
import type { RunEvent } from '../core/events';
import type { Point } from '../core/field';
import type { InputKind } from '../core/input';
import type { Weapon } from '../core/weapons/weapon';
import type { Platform, ShareCard } from '../platform/contracts';
import { Arena } from './arena';
import { inviteCard, resultCard } from './card/share-card';
import type { Inbox } from './challenge/inbox';
import { Chores } from './chores';
import { CurrentRun } from './current-run';
import type { Mission } from './current-run';
import { DeviceCheck } from './device/device-check';
import { Feedback } from './feedback';
import { Flow } from './flow';
import type { ScreenName } from './flow';
import type { LiveRun } from './live-run';
import { BundleLoads } from './loading/bundle-loads';
import type { BundleSource } from './loading/bundle-loads';
import { Loading } from './loading/loading';
import { Loadout } from './loadout';
import { Menus } from './menus';
import { Missions } from './missions/missions';
import { recordOf } from './records/best-records';
import type { BestRecord } from './records/best-records';
import type { Keeper } from './records/keeper';
import { RecordBook } from './records/record-book';
import type { Theatre } from './replay/theatre';
import { resultOf } from './run-result';
import type { RunResult } from './run-result';
import { Runs } from './runs';
import type { SaveData } from './save/save-data';
import { SaveFile } from './save/save-file';
import { Sharer } from './sharer';
import { CLICK } from './sounds';
import type { Action } from './summary';
import { translator } from './texts';
import type { Translate } from './texts';
import type { Palette } from './themes/theme';

/** Joins the app's parts. Views read it each frame, and call it for their buttons. */
export class Game {
  readonly text: Translate;
  readonly flow: Flow;
  readonly arena: Arena;
  readonly theatre: Theatre;
  readonly loadout: Loadout;
  readonly loading: Loading;
  readonly feedback: Feedback;
  readonly menus: Menus;
  readonly keeper: Keeper;
  readonly inbox: Inbox;
  readonly recordBook: RecordBook;
  readonly missions: Missions;
  readonly sharer: Sharer;
  readonly chores = new Chores();
  /** Null in a release build. */
  readonly deviceCheck: DeviceCheck | null;

  private readonly saveFile: SaveFile;
  private readonly runs: Runs;

  constructor(
    readonly platform: Platform,
    nextSeed: () => number,
    isDebug = false,
    bundles: BundleSource | null = null,
  ) {
    const text = (this.text = translator(platform.language));
    const playtest = (this.deviceCheck = isDebug ? new DeviceCheck(platform, text) : null)?.playtest;
    const feedback = (this.feedback = new Feedback(platform, () => this.save.switches));
    // A hand that is only watching gets no pulses.
    const watchersFeedback = new Feedback(platform, () => ({ ...this.save.switches, haptics: false }));
    const flow = (this.flow = new Flow(
      () => feedback.sound(CLICK),
      () => {
        platform.recorder?.setPaused(this.isPaused);
        this.saveFile.retry();
      },
    ));
    // Before the save is read, whose troubles matter more than a greeting.
    platform.sidebar?.onReturn(() => flow.tell('sidebarReturn'));
    const saveFile = (this.saveFile = new SaveFile(platform.store, (trouble) => flow.tell(trouble)));
    const loads = new BundleLoads(bundles, platform.errors);
    const loadout = (this.loadout = new Loadout(saveFile, platform.profile, loads));
    const arena = (this.arena = new Arena(flow, platform, feedback, watchersFeedback));
    const services = { platform, flow, arena, saveFile, loadout, feedback, text, nextSeed };
    const loading = (this.loading = new Loading(loads, services));
    const runs = (this.runs = new Runs(services, playtest));
    const missions = (this.missions = new Missions(services, (name) => loading.prefetch(name)));
    [this.theatre, this.keeper, this.inbox] = [arena.theatre, runs.keeper, runs.inbox];
    this.menus = new Menus(flow, platform, saveFile, loadout, feedback);
    this.recordBook = new RecordBook(flow, saveFile, loadout, runs.keeper);
    this.sharer = new Sharer(
      flow,
      platform,
      () => this.card(),
      () => playtest?.countShare(),
    );
    this.chores.add('sounds', feedback.preparation(loadout.weapon, missions.sounds));

    this.guard(() => runs.offerCutOffRun());
    platform.touch.listen((kind, at) => this.guard(() => this.touch(kind, at)));
    platform.keyboard?.onKey((key) => this.guard(() => missions.hear(key)) ?? false);
    platform.lifecycle.onLink((link) => this.guard(() => missions.receive(link) || runs.receive(link)));
    platform.lifecycle.onHide(() =>
      this.guard(() => {
        arena.halt();
        saveFile.retry();
        if (arena.activity?.summary) platform.recorder?.end();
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
    return recordOf(this.save.records, this.loadout.mode, this.save.difficulty);
  }

  get mission(): Mission {
    return this.runs.mission;
  }

  /** The player's activity, if it is a run. */
  get attempt(): CurrentRun | null {
    const { activity } = this.arena;
    return activity instanceof CurrentRun ? activity : null;
  }

  get result(): RunResult | null {
    return this.arena.activity?.summary?.run ?? null;
  }

  get live(): LiveRun | null {
    return this.arena.live;
  }

  get events(): readonly RunEvent[] {
    return this.arena.events;
  }

  get fieldSeconds(): number {
    return this.arena.seconds;
  }

  get isFieldInFront(): boolean {
    return this.arena.isInFront;
  }

  get isPaused(): boolean {
    return this.arena.isPaused;
  }

  get isCutOff(): boolean {
    return this.arena.isCutOff;
  }

  /** What the turret holds: the weapon in the field, or the one that a touch would start with. */
  get weapon(): Weapon {
    const brief = this.screen === 'brief' ? this.runs.setupOf(this.mission, this.keeper.minute) : null;
    return (this.arena.gun ?? brief ?? this.loadout).weapon;
  }

  frame(frameSeconds: number): void {
    const seconds = countedSeconds(frameSeconds);
    this.platform.touch.settle();
    // Nothing moves on that the player cannot see yet.
    const shownSeconds = this.loading.frame(seconds) ? 0 : seconds;
    this.flow.frame(shownSeconds);
    this.chores.frame(this.isFieldInFront);
    this.arena.frame(shownSeconds);
    this.missions.frame(seconds);
  }

  /** Every frame, touch and button goes through here, so that an error costs the run and never its records. */
  guard<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      const { errors } = this.platform;
      errors.note('go on', error);
      if (this.screen === 'error') return undefined;
      const { activity } = this.arena;
      this.arena.clear();
      errors.succeeds('keep the record', () => activity?.salvage?.());
      this.flow.show('error');
      return undefined;
    }
  }

  pause(): void {
    if (this.flow.clicked('play')) this.arena.halt();
  }

  resume(): void {
    if (this.flow.clicked('pause')) this.arena.resume();
  }

  again(): void {
    if (this.flow.clicked('pause', 'result')) this.arena.activity?.again();
  }

  /** A button that a summary or an activity has put on a shared screen. */
  act(action: Action | undefined): void {
    if (action && this.flow.clicked('pause', 'result')) action.act();
  }

  closeSettings(): void {
    if (this.flow.clicked('settings')) this.flow.show(this.arena.activity ? 'pause' : 'title');
  }

  openDeviceCheck(): void {
    if (this.deviceCheck && this.flow.clicked('settings')) this.flow.show('device');
  }

  goHome(): void {
    if (!this.flow.clicked('pause', 'result', 'brief', 'records', 'armoury', 'sidebar', 'error', 'missions')) return;
    this.arena.leave();
    this.inbox.isWaiting = false;
    this.flow.show('title');
  }

  openDaily(): void {
    if (this.flow.clicked('title')) this.runs.brief('daily');
  }

  openChallenge(): void {
    const { next } = this.inbox;
    if (next && this.flow.clicked('title', 'pause', 'result')) this.runs.brief(next);
  }

  /** Of what is in the field, or else of the player's best run. Before they have played any, an invitation. */
  card(): ShareCard {
    const { text, loadout, platform, save } = this;
    const style = { text, theme: loadout.theme, shareStyle: platform.profile.shareStyle };
    const own = this.arena.feature?.card(style);
    if (own) return own;
    const shown = this.theatre.showing?.attempt ?? this.recordBook.showpiece();
    return shown ? resultCard(resultOf(shown.log, shown.start), style, save.callsign) : inviteCard(style);
  }

  private touch(kind: InputKind, at: Point): void {
    if (kind === 'press' && this.loading.wait) return;
    if (kind === 'press' && this.screen === 'title') this.runs.start('own');
    if (kind === 'press' && this.screen === 'brief') this.runs.start(this.mission);
    if (this.screen === 'play') this.arena.activity?.touch(kind, at);
  }
}
