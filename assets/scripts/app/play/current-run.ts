import type { Level } from '../../core/campaign/level';
import { stepsIn } from '../../core/clock';
import type { RunEvent } from '../../core/events';
import { clamp } from '../../core/field';
import type { Point } from '../../core/field';
import type { InputKind } from '../../core/input';
import { bossEffect } from '../../core/shot/shot';
import { baseOf } from '../../core/turret/turrets';
import { WEAPONS } from '../../core/weapons/all-weapons';
import type { Weapon } from '../../core/weapons/weapon';
import type { ShareCard } from '../../platform/contracts';
import type { Challenge } from '../formats/challenge';
import { DefenceHint } from '../progress/defence-hint';
import type { LevelHint } from '../progress/level-hint';
import { PuzzleHint } from '../progress/puzzle-hint';
import { rewardName, rewardsBetween } from '../progress/rewards';
import type { Merits, Reward } from '../progress/rewards';
import { unlockBetween } from '../progress/unlocks';
import { isEarlierSky, minuteNow } from '../rules/daily';
import type { Attempt } from '../runs/attempt';
import { levelSummary } from '../runs/level-summary';
import { LiveRun } from '../runs/live-run';
import type { RunLog } from '../runs/run-log';
import { resultOf } from '../runs/run-result';
import type { RunStore } from '../runs/run-store';
import { fullSetupName } from '../runs/run-wording';
import { summaryOf } from '../runs/summary';
import type { Action, Summary } from '../runs/summary';
import type { CardStyle } from '../sharing/card-layout';
import { resultCard } from '../sharing/share-card';
import { formatNumber } from '../text/format';
import { lookOf } from '../weapons/all-looks';
import type { Activity, Stake } from './activity';
import type { Services } from './services';
import { aimOfFinger } from './thumb-aim';

/** A host can end the game with no warning. So a run is stored each time that its length doubles, within these gaps. */
const SHORTEST_CHECKPOINT_GAP_STEPS = stepsIn(1000);
const LONGEST_CHECKPOINT_GAP_STEPS = stepsIn(10_000);
/** A level often ends on its best shot, which the result must not cover. */
const LAST_SHOT_SECONDS = { lost: 0.4, won: 1.1, boss: 2.6 };

/** Where a run's sky comes from: the player's own choices and a new seed, the date, a link, or a level. */
export type RunSource = 'own' | 'daily' | Challenge | Level;

export function challengeIn(source: RunSource): Challenge | null {
  return typeof source !== 'string' && 'setup' in source ? source : null;
}

/** The campaign's level, whether the player chose it or was challenged to it. */
export function levelIn(source: RunSource): Level | undefined {
  return typeof source === 'string' ? undefined : 'setup' in source ? source.setup.level : source;
}

/** Who started a run. */
export interface RunOwner {
  readonly runStore: RunStore;
  follow(log: RunLog): void;
  retry(): void;
  brief(source: RunSource): void;
}

/** The player's run, from its start until they leave its result. It sees that the run is logged and kept. */
export class CurrentRun implements Attempt, Activity {
  readonly screenParts = ['hud'] as const;
  readonly start: Attempt['start'];
  readonly log: Attempt['log'];
  readonly live: LiveRun;
  /** Null unless the player has asked for one. */
  readonly hint: LevelHint | null;
  summary: Summary | null = null;
  private checkpointStep: number;
  private readonly meritsBefore: Merits;
  private readonly lockedWeapons: readonly Weapon[];
  /** A level's result, while its last shot is still being seen. */
  private held: { readonly summary: Summary; secondsLeft: number } | null = null;

  constructor(
    { start, log }: Attempt,
    private readonly owner: RunOwner,
    private readonly services: Services,
    hasHint = false,
  ) {
    this.start = start;
    this.log = log;
    this.hint = this.hintIf(hasHint);
    this.checkpointStep = log.run.step;
    this.meritsBefore = services.loadout.merits;
    this.lockedWeapons = WEAPONS.filter((weapon) => !services.loadout.owns(weapon));
    this.live = new LiveRun(log.run, (events) => this.afterStep(events));
  }

  get source(): RunSource {
    return this.start.rival ?? this.start.level ?? (this.start.kind === 'daily' ? 'daily' : 'own');
  }

  get isTimed(): boolean {
    return this.start.level?.type !== 'puzzle' && !this.log.run.isOver;
  }

  get exit(): Action | undefined {
    const { campaign, text } = this.services;
    const { level, rival } = this.start;
    return level && !rival ? { label: text('starMap'), act: () => campaign.openMap(level.id) } : undefined;
  }

  get standing(): string {
    const [{ text, platform }, { start }] = [this.services, this];
    const sky = fullSetupName(start, text);
    const setup = isEarlierSky(start, minuteNow(platform)) ? text('notToday', { sky }) : sky;
    const difficulty = start.rival ? text('rowChallenge', { setup }) : setup;
    return text('standing', { difficulty, points: this.log.run.score });
  }

  /** Any other run is recorded as it stands, and a puzzle is meant to be tried again and again. */
  get stake(): Stake | undefined {
    const { score } = this.log.run;
    if (!this.start.level || !this.isTimed || score === 0) return undefined;
    return { figure: formatNumber(score), note: this.services.text('unwonLevel') };
  }

  card(style: CardStyle): ShareCard | null {
    const { log, start, services } = this;
    const result = resultOf(log, start, services.campaign.progress);
    return log.isWorthKeeping ? resultCard(result, style, services.saveFile.data.callsign) : null;
  }

  touch(kind: InputKind, at: Point): void {
    this.live.touch(kind, aimOfFinger(at, baseOf(this.log.run.tuning)));
  }

  frame(seconds: number): void {
    const { held } = this;
    if (!held) {
      this.live.frame(seconds);
      return this.hint?.frame();
    }
    held.secondsLeft -= seconds;
    if (held.secondsLeft <= 0) this.finish(held.summary);
  }

  /** A tap that has lifted but not yet fired is a charge too. */
  dropCharge(): void {
    this.live.touch('cancel', this.log.run.trigger.aim);
  }

  pause(): void {
    this.dropCharge();
    if (!this.log.run.isOver) this.owner.runStore.hold(this);
  }

  /** A restart has no result screen to offer the hint, so the one that earns it goes by way of the brief. */
  again(): void {
    const { progress } = this.services.campaign;
    const { level, id } = this.start;
    if (!level || this.log.run.isOver || !progress.isOpen(level.id)) return this.owner.retry();
    const wasOffered = progress.offersHint(level.id);
    progress.enterRestart(level.id, id);
    if (!wasOffered && progress.offersHint(level.id)) this.owner.brief(this.source);
    else this.owner.retry();
  }

  leave(): void {
    if (this.summary) return;
    if (!this.held) this.owner.runStore.file(this);
    this.announceUnlock();
    this.announceReward();
  }

  salvage(): void {
    this.announceUnlock();
    this.owner.runStore.salvage(this);
  }

  /** A run that was cut off has its hint again. */
  private hintIf(isAsked: boolean): LevelHint | null {
    const { progress } = this.services.campaign;
    const { level, id } = this.start;
    if (!level || !(isAsked || progress.hasHint(level.id, id))) return null;
    if (isAsked) progress.noteHint(level.id, id);
    return level.type === 'puzzle' ? new PuzzleHint(level, this.log.run) : new DefenceHint(level, this.log.run);
  }

  /** For a run that never reaches its result, which would have said so. */
  private announceUnlock(): void {
    const { notices, text } = this.services;
    const { pointsBefore, timing } = this.start;
    const unlock = unlockBetween(pointsBefore, pointsBefore + this.log.run.score);
    if (timing === 'standard' && unlock?.pointsLeft === 0)
      notices.tell('unlockedNotice', { weapon: text(lookOf(unlock.weapon).title) });
  }

  private get earned(): Reward | undefined {
    return rewardsBetween(this.meritsBefore, this.services.loadout.merits).pop();
  }

  /** For what no result screen shows. */
  private announceReward(): void {
    const { notices, text, loadout } = this.services;
    const weapon = this.start.level && this.lockedWeapons.find((own) => loadout.owns(own));
    const reward = this.summary?.level ? undefined : this.earned;
    if (weapon) notices.tell('unlockedNotice', { weapon: text(lookOf(weapon).title) });
    else if (reward) notices.tell('rewardNotice', { reward: rewardName(reward, text) });
  }

  private get isCheckpointDue(): boolean {
    const gapSteps = clamp(this.checkpointStep, SHORTEST_CHECKPOINT_GAP_STEPS, LONGEST_CHECKPOINT_GAP_STEPS);
    return this.log.run.step >= this.checkpointStep + gapSteps;
  }

  /** A lone kill is too common to dwell on, and a boss's end has its own long freeze. */
  private dwellOnBestHit(): void {
    const { playfield, saveFile } = this.services;
    const { bestShot } = this.log.run;
    if (!bestShot || bestShot.kills < 2 || bossEffect(bestShot) === 'kill' || !saveFile.data.switches.shake) return;
    this.live.thaw();
    playfield.slowMotion.start();
  }

  private afterStep(events: readonly RunEvent[]): void {
    const { log, owner } = this;
    const { playfield, feedback } = this.services;
    const { run } = log;
    log.note(events);
    if (run.isOver) owner.runStore.file(this);
    else if (this.isCheckpointDue && !run.trigger.isCharging) {
      // Between shots, where a slow write cannot spoil a release.
      this.checkpointStep = run.step;
      owner.runStore.checkpoint(this);
    }
    if (log.bestShotStep === run.step) this.dwellOnBestHit();
    if (events.length > 0) playfield.events.push(...events);
    feedback.afterStep(run, events);
    owner.follow(log);
    if (run.isOver) this.end();
  }

  private end(): void {
    const { saveFile, platform, text, campaign } = this.services;
    const [{ run }, { level }, result] = [this.log, this.start, resultOf(this.log, this.start, campaign.progress)];
    const plain = summaryOf(result, saveFile.data, minuteNow(platform), text);
    if (!level) return this.finish(plain);
    const summary = levelSummary(plain, { level, run, result, earned: this.earned }, campaign, text);
    this.held = { summary, secondsLeft: LAST_SHOT_SECONDS[!result.isWon ? 'lost' : level.boss ? 'boss' : 'won'] };
  }

  private finish(summary: Summary): void {
    this.summary = summary;
    this.announceReward();
    this.services.playfield.finish();
  }
}
