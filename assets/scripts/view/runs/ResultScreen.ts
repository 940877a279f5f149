import { _decorator, Button, easing, Label, Node, Sprite, UIOpacity } from 'cc';
import type { Summary } from '../../app/runs/summary';
import { progress, pulse } from '../common/motion';
import { componentUnder, fade, tint, toByte } from '../common/nodes';
import { RewardFlight } from '../common/RewardFlight';
import { MENU_DIMMING, playEntrance } from '../navigation/entrance';
import { ScreenView } from '../navigation/ScreenView';
import { UnlockStrip } from '../progress/UnlockStrip';
import { BestHitPanel } from './BestHitPanel';
import { LevelPanel } from './LevelPanel';
import { MissionPanel } from './MissionPanel';

const { ccclass, property } = _decorator;

/** The last miss is seen to land before the panel covers it. */
const WAIT_SECONDS = 0.25;
const COUNT_SECONDS = 0.7;
/** The points set off while the score is still counting. */
const FLIGHT_START_SECONDS = 0.35;
const DEFEAT_COLOUR = '#ff6b78';

/** The end of a run, a round or a sortie. */
@ccclass('ResultScreen')
export class ResultScreen extends ScreenView<
  'inbox' | 'lineup' | 'loadout' | 'playfield' | 'replayViewer' | 'runStarter' | 'saveFile' | 'sharer'
> {
  @property(UIOpacity) private panel: UIOpacity = null!;
  @property(Label) private heading: Label = null!;
  @property(Label) private facts: Label = null!;
  @property(Label) private score: Label = null!;
  @property({ type: Sprite, tooltip: 'Turns behind a record score' }) private rays: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Fills to the share of the record that the run reached' })
  private recordFill: Sprite = null!;
  @property(Label) private recordLabel: Label = null!;
  @property(BestHitPanel) private bestHit: BestHitPanel = null!;
  @property({ type: LevelPanel, tooltip: 'In place of the best hit and the unlock' }) private level: LevelPanel = null!;
  @property(UnlockStrip) private unlock: UnlockStrip = null!;
  @property({ type: RewardFlight, tooltip: 'Takes the points to the next weapon' }) private flight: RewardFlight =
    null!;
  @property(UIOpacity) private buttons: UIOpacity = null!;
  @property(Button) private againButton: Button = null!;
  @property({ type: Label, tooltip: 'The button leads to a challenge that is waiting' }) private againLabel: Label =
    null!;
  @property({ type: Node, tooltip: 'The lower buttons where the host records no clip. They share its width.' })
  private plainRow: Node = null!;
  @property({ type: Node, tooltip: 'The lower buttons where it does' }) private clipRow: Node = null!;
  @property({ type: [Button], tooltip: 'One in each row' }) private shareButtons: Button[] = [];
  @property({ type: [Label], tooltip: 'One in each row' }) private shareLabels: Label[] = [];
  @property({ type: [Button], tooltip: 'One in each row' }) private homeButtons: Button[] = [];
  @property({ type: Button, tooltip: 'Takes the place of Home in the first row' }) private laterButton: Button = null!;
  @property(Label) private laterLabel: Label = null!;
  @property(Button) private clipButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown where the host shares posters' }) private posterButton: Button = null!;

  /** In place of the best hit and the unlock, for a side mission. */
  private mission: MissionPanel = null!;
  private allButtons: Button[] = [];
  private summary: Summary | null = null;

  get dimming(): number {
    // What was only watched can come up over another menu, where the field must not flash through.
    return MENU_DIMMING * (this.game.playfield.broadcast ? 1 : progress(this.game.router.seconds, 2 * WAIT_SECONDS));
  }

  protected bind(): void {
    const { game } = this;
    this.onClick(this.againButton, () => {
      if (this.summary?.next) this.summary.next.act();
      else if (game.inbox.isWaiting) game.runStarter.briefNextChallenge();
      else game.playfield.activity?.again();
    });
    this.mission = componentUnder(this.node, MissionPanel);
    this.mission.buttons.forEach((button, place) =>
      this.onClick(button, () => this.summary?.mission?.actions[place]?.act()),
    );
    this.bestHit.bind();
    for (const button of [this.bestHit.button, this.level.replayButton])
      this.onClick(button, () => game.replayViewer.open(game.lineup.run?.taped ?? null));
    this.onClick(this.level.retryButton, () => game.playfield.activity?.again());
    this.onClick(this.level.hintButton, () => game.lineup.run?.again(true));
    this.onClick(this.level.strip.button, () => {
      const earned = this.summary?.level?.earned;
      if (earned) game.loadout.wear(earned);
      else game.router.open('skins');
    });
    for (const button of this.shareButtons) this.onClick(button, () => game.sharer.share());
    for (const button of this.homeButtons.concat(this.laterButton))
      this.onClick(button, () => (this.summary?.exit ? this.summary.exit.act() : game.router.reset()));
    this.onClick(this.posterButton, () => game.sharer.sharePoster());
    this.onClick(this.clipButton, () => game.sharer.publishClip());
    this.onClick(this.unlock.button, () => {
      const unlock = this.summary?.run?.unlock;
      if (unlock) game.loadout.equip(unlock.weapon);
    });
    this.allButtons = this.getComponentsInChildren(Button);
    for (const { node } of this.shareButtons) node.active = game.sharer.canShare;
    this.posterButton.node.active = game.sharer.hasPoster;
  }

  open(): void {
    const { palette, text } = this;
    const { playfield, sharer, inbox } = this.game;
    const summary = (this.summary = playfield.content?.summary ?? null);
    if (!summary) return;
    const { isTriumph, run, mission, level, exit } = summary;
    this.facts.string = summary.facts;
    tint(this.recordFill, isTriumph ? palette.gold : palette.rim);
    tint(this.score, isTriumph ? palette.gold : palette.text);
    this.rays.node.active = isTriumph;
    this.againLabel.string = summary.next?.label ?? text(inbox.isWaiting ? 'openChallenge' : 'again');
    for (const label of this.shareLabels) label.string = text(run?.verdict ? 'reply' : 'share');
    // Only the player's own play is recorded.
    this.clipRow.active = sharer.hasClip && !playfield.broadcast;
    this.plainRow.active = !this.clipRow.active;
    for (const { node } of this.homeButtons) node.active = !exit || node.parent === this.clipRow;
    this.laterButton.node.active = exit !== undefined;
    this.laterLabel.string = exit?.label ?? '';
    this.bestHit.node.active = run !== undefined && !level;
    this.level.node.active = level !== undefined;
    this.level.retryButton.node.active = summary.next !== undefined;
    this.mission.node.active = mission !== undefined;
    if (run && !level) this.bestHit.show(run, this);
    if (mission) this.mission.show(mission);
  }

  animateIn(): void {
    playEntrance(this.panel, WAIT_SECONDS - this.game.router.seconds);
  }

  draw(): void {
    const { summary } = this;
    const { seconds: screenSeconds, isLocked } = this.game.router;
    if (!summary) return;
    this.drawOutcome(summary);
    const counted = easing.cubicOut(progress(screenSeconds - WAIT_SECONDS, COUNT_SECONDS));
    this.score.string = summary.figureAt(counted);
    this.recordFill.fillRange = counted * summary.fill;
    if (summary.level) this.level.draw(summary.level, this.game.loadout, screenSeconds - WAIT_SECONDS, this);
    else (summary.run ? this.bestHit : this.mission).draw(screenSeconds - WAIT_SECONDS);
    const run = summary.level ? undefined : summary.run;
    const hasPoints = run?.unlock && run.score > 0;
    const landed = this.flight.draw(hasPoints ? screenSeconds - FLIGHT_START_SECONDS : Infinity);
    this.unlock.draw(run, this.game.loadout.weapon, screenSeconds, landed, this);
    this.rays.node.angle = -12 * screenSeconds;
    fade(this.rays, counted * (0.5 + 0.15 * pulse(screenSeconds, 0.6)));

    for (const button of this.allButtons) button.interactable = !isLocked;
    this.buttons.opacity = toByte(isLocked ? 0.35 : 1);
  }

  /** A record is not called one while closing the game would lose it. */
  private drawOutcome({ heading, recordHeading, mood, line, isTriumph }: Summary): void {
    const { gold, rim, quietText } = this.palette;
    const { isWritten } = this.game.saveFile;
    const record = isWritten ? recordHeading : undefined;
    this.heading.string = record ?? heading;
    tint(this.heading, record || mood === 'won' ? gold : mood === 'drawn' ? rim : DEFEAT_COLOUR);
    this.recordLabel.string = isWritten ? line : this.text('notStored');
    tint(this.recordLabel, !isWritten ? DEFEAT_COLOUR : isTriumph ? gold : quietText);
  }
}
