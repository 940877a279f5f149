import type { Link } from '../../platform/contracts';
import type { Challenge } from '../formats/challenge';
import { isFault } from '../formats/code';
import type { Inbox } from '../formats/inbox';
import { isLevelFault } from '../progress/levels';
import { minuteNow } from '../rules/daily';
import type { RunKind } from '../runs/run-kind';
import type { RunKinds } from '../runs/run-kinds';
import type { RunStore } from '../runs/run-store';
import type { TapedRun } from '../runs/taped-run';
import type { Lineup } from './lineup';
import { needOfRun } from './needs';
import type { Playtest } from './playtest';
import { RunInPlay } from './run-in-play';
import type { RunOwner } from './run-in-play';
import type { Services } from './services';

const LOOK_AGAIN_SECONDS = 0.25;
const CHECKPOINT_NOTICES = { newer: 'saveNewer', damaged: 'runLost' } as const;

interface StarterParts extends Services {
  readonly kinds: RunKinds;
  readonly lineup: Lineup;
  readonly inbox: Inbox;
}

/** Puts a run in the field: a new one of any kind, or one that the game was closed on. */
export class RunStarter implements RunOwner {
  private secondsToNextLook = Infinity;

  constructor(
    private readonly parts: StarterParts,
    readonly runStore: RunStore,
    readonly playtest?: Playtest,
  ) {}

  start(kind: RunKind, { isRetry = false, hasHint = false } = {}): void {
    const { parts } = this;
    parts.router.close('play');
    parts.lineup.closeBrief();
    parts.router.close('feed');
    // The record to beat may be another tab's, or one that could not be read so far.
    parts.saveFile.sync();
    const taped = this.runStore.begin(kind.plan(minuteNow(parts.platform)));
    const run = new RunInPlay(taped, parts.kinds.of(taped.start), this, parts, hasHint);
    this.playtest?.begin(isRetry);
    parts.playfield.play(run);
  }

  startOwn(): void {
    this.start(this.parts.kinds.own);
  }

  brief(kind: RunKind): void {
    kind.onBrief?.();
    this.parts.lineup.showBrief(kind);
  }

  briefDaily(): void {
    this.brief(this.parts.kinds.daily);
  }

  briefNextChallenge(): void {
    const { next } = this.parts.inbox;
    if (next) this.briefChallenge(next);
  }

  receive(link: Link): void {
    const { notices, playfield, inbox } = this.parts;
    const challenge = inbox.receive(link);
    if (isFault(challenge)) notices.tell(challenge === 'newer' ? 'linkNewer' : 'linkDamaged');
    else if (challenge && playfield.isUnderWay) notices.tell('challengeWaits');
    else if (challenge) this.briefChallenge(challenge);
  }

  /** If the checkpoints could not be read at launch, they are looked for again from the title. */
  frame(seconds: number): void {
    if (this.parts.router.screen === 'title') this.secondsToNextLook -= seconds;
    if (this.secondsToNextLook <= 0) this.offerCutOffRun();
  }

  offerCutOffRun(): void {
    const { notices, kinds } = this.parts;
    const found = this.runStore.cutOffRuns();
    this.secondsToNextLook = found ? Infinity : LOOK_AGAIN_SECONDS;
    if (found?.awaited) return kinds.load(found.awaited, () => this.offerCutOffRun());
    if (found?.fault) notices.tell(isFault(found.fault) ? CHECKPOINT_NOTICES[found.fault] : found.fault);
    if (found?.taped) this.offer(found.taped);
  }

  private briefChallenge(challenge: Challenge): void {
    const { inbox, kinds, notices } = this.parts;
    inbox.markOpened(challenge);
    kinds.load(challenge.setup, () => {
      const setup = kinds.complete(challenge.setup);
      if (isLevelFault(setup)) notices.tell(setup);
      else this.brief(kinds.challenge({ ...challenge, setup }));
    });
  }

  /** If the player will not wait for its pictures, the run keeps its checkpoint for the next launch. */
  private offer(taped: TapedRun): void {
    const { kinds, loading, playfield } = this.parts;
    const kind = kinds.of(taped.start);
    loading.after(needOfRun(taped.run.mode, kind.hasLaterWords), () => {
      kind.onResume?.(taped.start);
      const run = new RunInPlay(taped, kind, this, this.parts);
      playfield.offer(run);
      run.dropCharge();
    });
  }
}
