import { countedSeconds } from '../core/clock';
import type { RunEvent } from '../core/events';
import type { Point } from '../core/field';
import type { InputKind } from '../core/input';
import type { Weapon } from '../core/weapons/weapon';
import type { Platform, ShareCard } from '../platform/contracts';
import { Loadout } from './armoury/loadout';
import { BundleLoads } from './bundles/bundle-loads';
import type { BundleSource } from './bundles/bundle-loads';
import type { Inbox } from './challenges/inbox';
import { DeviceCheck } from './device/device-check';
import { Feedback } from './feedback/feedback';
import { CLICK } from './feedback/sounds';
import { Playfield } from './field/playfield';
import { Loading } from './loading/loading';
import { WarmUp } from './loading/warm-up';
import { Missions } from './missions/missions';
import { Router } from './navigation/router';
import type { ScreenName } from './navigation/router';
import { CurrentRun } from './play/current-run';
import type { RunSource } from './play/current-run';
import { RunStarter } from './play/run-starter';
import type { RunStore } from './play/run-store';
import { recordOf } from './records/best-records';
import type { BestRecord } from './records/best-records';
import { RecordList } from './records/record-list';
import type { ReplayViewer } from './replays/replay-viewer';
import type { Action } from './results/summary';
import type { LiveRun } from './runs/live-run';
import { resultOf } from './runs/run-result';
import type { RunResult } from './runs/run-result';
import type { SaveData } from './save/save-data';
import { SaveFile } from './save/save-file';
import { Menus } from './settings/settings';
import { inviteCard, resultCard } from './sharing/share-card';
import { Sharer } from './sharing/sharer';
import { translator } from './text/texts';
import type { Translate } from './text/texts';
import type { Palette } from './themes/theme';

/** Joins the app's parts. Views read it each frame, and call it for their buttons. */
export class Game {
  readonly text: Translate;
  readonly router: Router;
  readonly playfield: Playfield;
  readonly replayViewer: ReplayViewer;
  readonly loadout: Loadout;
  readonly loading: Loading;
  readonly feedback: Feedback;
  readonly menus: Menus;
  readonly runStore: RunStore;
  readonly inbox: Inbox;
  readonly recordList: RecordList;
  readonly missions: Missions;
  readonly sharer: Sharer;
  readonly warmUp = new WarmUp();
  /** Null in a release build. */
  readonly deviceCheck: DeviceCheck | null;

  private readonly saveFile: SaveFile;
  private readonly runs: RunStarter;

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
    const router = (this.router = new Router(
      () => feedback.sound(CLICK),
      () => {
        platform.recorder?.setPaused(this.isPaused);
        this.saveFile.retry();
      },
    ));
    // Before the save is read, whose troubles matter more than a greeting.
    platform.sidebar?.onReturn(() => router.tell('sidebarReturn'));
    const saveFile = (this.saveFile = new SaveFile(platform.store, (trouble) => router.tell(trouble)));
    const loads = new BundleLoads(bundles, platform.errors);
    const loadout = (this.loadout = new Loadout(saveFile, platform.profile, loads));
    const playfield = (this.playfield = new Playfield(router, platform, feedback, watchersFeedback));
    const services = { platform, router, playfield, saveFile, loadout, feedback, text, nextSeed };
    const loading = (this.loading = new Loading(loads, services));
    const runs = (this.runs = new RunStarter(services, playtest));
    const missions = (this.missions = new Missions(services, (name) => loading.prefetch(name)));
    [this.replayViewer, this.runStore, this.inbox] = [playfield.replayViewer, runs.runStore, runs.inbox];
    this.menus = new Menus(router, platform, saveFile, loadout, feedback);
    this.recordList = new RecordList(router, saveFile, loadout, runs.runStore);
    this.sharer = new Sharer(
      router,
      platform,
      () => this.card(),
      () => playtest?.countShare(),
    );
    this.warmUp.add('sounds', feedback.preparation(loadout.weapon, missions.sounds));

    this.guard(() => runs.offerCutOffRun());
    platform.touch.listen((kind, at) => this.guard(() => this.touch(kind, at)));
    platform.keyboard?.onKey((key) => this.guard(() => missions.hear(key)) ?? false);
    platform.lifecycle.onLink((link) => this.guard(() => missions.receive(link) || runs.receive(link)));
    platform.lifecycle.onHide(() =>
      this.guard(() => {
        playfield.halt();
        saveFile.retry();
        if (playfield.activity?.summary) platform.recorder?.end();
      }),
    );
  }

  get screen(): ScreenName {
    return this.router.screen;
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

  get source(): RunSource {
    return this.runs.source;
  }

  /** The player's activity, if it is a run. */
  get attempt(): CurrentRun | null {
    const { activity } = this.playfield;
    return activity instanceof CurrentRun ? activity : null;
  }

  get result(): RunResult | null {
    return this.playfield.activity?.summary?.run ?? null;
  }

  get live(): LiveRun | null {
    return this.playfield.live;
  }

  get events(): readonly RunEvent[] {
    return this.playfield.events;
  }

  get fieldSeconds(): number {
    return this.playfield.seconds;
  }

  get isFieldInFront(): boolean {
    return this.playfield.isInFront;
  }

  get isPaused(): boolean {
    return this.playfield.isPaused;
  }

  get isCutOff(): boolean {
    return this.playfield.isCutOff;
  }

  /** What the turret holds: the weapon in the field, or the one that a touch would start with. */
  get weapon(): Weapon {
    const brief = this.screen === 'brief' ? this.runs.setupOf(this.source, this.runStore.minute) : null;
    return (this.playfield.gun ?? brief ?? this.loadout).weapon;
  }

  frame(frameSeconds: number): void {
    const seconds = countedSeconds(frameSeconds);
    this.platform.touch.settle();
    // Nothing moves on that the player cannot see yet.
    const shownSeconds = this.loading.frame(seconds) ? 0 : seconds;
    this.router.frame(shownSeconds);
    this.warmUp.frame(this.isFieldInFront);
    this.playfield.frame(shownSeconds);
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
      const { activity } = this.playfield;
      this.playfield.clear();
      errors.succeeds('keep the record', () => activity?.salvage?.());
      this.router.show('error');
      return undefined;
    }
  }

  pause(): void {
    if (this.router.clicked('play')) this.playfield.halt();
  }

  resume(): void {
    if (this.router.clicked('pause')) this.playfield.resume();
  }

  again(): void {
    if (this.router.clicked('pause', 'result')) this.playfield.activity?.again();
  }

  /** A button that a summary or an activity has put on a shared screen. */
  act(action: Action | undefined): void {
    if (action && this.router.clicked('pause', 'result')) action.act();
  }

  closeSettings(): void {
    if (this.router.clicked('settings')) this.router.show(this.playfield.activity ? 'pause' : 'title');
  }

  openDeviceCheck(): void {
    if (this.deviceCheck && this.router.clicked('settings')) this.router.show('device');
  }

  goHome(): void {
    if (!this.router.clicked('pause', 'result', 'brief', 'records', 'armoury', 'sidebar', 'error', 'missions')) return;
    this.playfield.leave();
    this.inbox.isWaiting = false;
    this.router.show('title');
  }

  openDaily(): void {
    if (this.router.clicked('title')) this.runs.brief('daily');
  }

  openChallenge(): void {
    const { next } = this.inbox;
    if (next && this.router.clicked('title', 'pause', 'result')) this.runs.brief(next);
  }

  /** Of what is in the field, or else of the player's best run. Before they have played any, an invitation. */
  card(): ShareCard {
    const { text, loadout, platform, save } = this;
    const style = { text, theme: loadout.theme, shareStyle: platform.profile.shareStyle };
    const own = this.playfield.content?.card(style);
    if (own) return own;
    const shown = this.replayViewer.showing?.attempt ?? this.recordList.showpiece();
    return shown ? resultCard(resultOf(shown.log, shown.start), style, save.callsign) : inviteCard(style);
  }

  private touch(kind: InputKind, at: Point): void {
    if (kind === 'press' && this.loading.wait) return;
    if (kind === 'press' && this.screen === 'title') this.runs.start('own');
    if (kind === 'press' && this.screen === 'brief') this.runs.start(this.source);
    if (this.screen === 'play') this.playfield.activity?.touch(kind, at);
  }
}
