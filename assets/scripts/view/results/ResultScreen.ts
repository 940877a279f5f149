import { _decorator, Button, easing, Label, Node, Sprite, UIOpacity } from 'cc';
import type { Game } from '../../app/game';
import type { ScreenName } from '../../app/navigation/router';
import type { Summary } from '../../app/results/summary';
import { UnlockStrip } from '../armoury/UnlockStrip';
import { MENU_DIMMING, playEntrance } from '../common/entrance';
import { progress, pulse } from '../common/motion';
import { fade, tint, toByte } from '../common/nodes';
import { ScreenView } from '../common/ScreenView';
import { BestHitPanel } from './BestHitPanel';
import { RewardPanel } from './RewardPanel';

const { ccclass, property } = _decorator;

/** The last miss is seen to land before the panel covers it. */
const WAIT_SECONDS = 0.25;
const COUNT_SECONDS = 0.7;
const DEFEAT_COLOUR = '#ff6b78';

/** The end of a run, a round or a sortie. */
@ccclass('ResultScreen')
export class ResultScreen extends ScreenView {
  @property(UIOpacity) private panel: UIOpacity = null!;
  @property(Label) private heading: Label = null!;
  @property(Label) private facts: Label = null!;
  @property(Label) private score: Label = null!;
  @property({ type: Sprite, tooltip: 'Turns behind a record score' }) private rays: Sprite = null!;
  @property({ type: Sprite, tooltip: 'Fills to the share of the record that the run reached' })
  private recordFill: Sprite = null!;
  @property(Label) private recordLabel: Label = null!;
  @property(BestHitPanel) private bestHit: BestHitPanel = null!;
  @property(UnlockStrip) private unlock: UnlockStrip = null!;
  @property({ type: RewardPanel, tooltip: 'In place of those two, for a side mission' })
  private reward: RewardPanel = null!;
  @property(UIOpacity) private buttons: UIOpacity = null!;
  @property(Button) private againButton: Button = null!;
  @property({ type: Label, tooltip: 'The button leads to a challenge that is waiting' }) private againLabel: Label =
    null!;
  @property({ type: Node, tooltip: 'The lower buttons where the host records no clip' }) private plainRow: Node = null!;
  @property({ type: Node, tooltip: 'The lower buttons where it does' }) private clipRow: Node = null!;
  @property({ type: [Button], tooltip: 'One in each row' }) private shareButtons: Button[] = [];
  @property({ type: [Label], tooltip: 'One in each row' }) private shareLabels: Label[] = [];
  @property({ type: [Button], tooltip: 'One in each row' }) private homeButtons: Button[] = [];
  @property({ type: Button, tooltip: 'Takes the place of Home in the first row' }) private laterButton: Button = null!;
  @property(Label) private laterLabel: Label = null!;
  @property(Button) private clipButton: Button = null!;

  private allButtons: Button[] = [];
  private summary: Summary | null = null;

  get screen(): ScreenName {
    return 'result';
  }

  get dimming(): number {
    // What was only watched can come up over another menu, where the field must not flash through.
    return MENU_DIMMING * (this.game.replayViewer.broadcast ? 1 : progress(this.game.router.seconds, 2 * WAIT_SECONDS));
  }

  protected bind(game: Game): void {
    this.onClick(this.againButton, () => {
      if (this.summary?.next) game.act(this.summary.next);
      else if (game.inbox.isWaiting) game.openChallenge();
      else game.again();
    });
    this.reward.buttons.forEach((button, place) =>
      this.onClick(button, () => game.act(this.summary?.reward?.actions[place])),
    );
    this.bestHit.bind();
    this.onClick(this.bestHit.button, () => game.replayViewer.watch(game.attempt));
    for (const button of this.shareButtons) this.onClick(button, () => game.sharer.share());
    for (const button of this.homeButtons) this.onClick(button, () => game.goHome());
    this.onClick(this.laterButton, () => game.act(this.summary?.exit));
    this.onClick(this.clipButton, () => game.sharer.publishClip());
    this.onClick(this.unlock.button, () => {
      if (game.result?.unlock) game.menus.equip(game.result.unlock.weapon);
    });
    this.allButtons = this.getComponentsInChildren(Button);
  }

  open(): void {
    const { playfield, replayViewer, platform, palette, text, inbox } = this.game;
    const summary = (this.summary = playfield.content?.summary ?? null);
    if (!summary) return;
    const { mood, isTriumph, run, reward, exit } = summary;
    this.heading.string = summary.heading;
    tint(this.heading, mood === 'won' ? palette.gold : mood === 'drawn' ? palette.rim : DEFEAT_COLOUR);
    this.facts.string = summary.facts;
    this.recordLabel.string = summary.line;
    tint(this.recordLabel, isTriumph ? palette.gold : palette.quietText);
    tint(this.recordFill, isTriumph ? palette.gold : palette.rim);
    tint(this.score, isTriumph ? palette.gold : palette.text);
    this.rays.node.active = isTriumph;
    this.againLabel.string = summary.next?.label ?? text(inbox.isWaiting ? 'openChallenge' : 'again');
    for (const label of this.shareLabels) label.string = text(run?.verdict ? 'reply' : 'share');
    // Only the player's own play is recorded.
    this.clipRow.active = platform.recorder !== null && !replayViewer.broadcast;
    this.plainRow.active = !this.clipRow.active;
    for (const { node } of this.homeButtons) node.active = !exit;
    this.laterButton.node.active = exit !== undefined;
    this.laterLabel.string = exit?.label ?? '';
    this.bestHit.node.active = run !== undefined;
    this.reward.node.active = reward !== undefined;
    if (run) this.bestHit.show(run, palette, this.art);
    if (reward) this.reward.show(reward);
  }

  animateIn(): void {
    playEntrance(this.panel, WAIT_SECONDS - this.game.router.seconds);
  }

  draw(): void {
    const { summary } = this;
    const { seconds: screenSeconds, isLocked } = this.game.router;
    if (!summary) return;
    const counted = easing.cubicOut(progress(screenSeconds - WAIT_SECONDS, COUNT_SECONDS));
    this.score.string = summary.figureAt(counted);
    this.recordFill.fillRange = counted * summary.fill;
    (summary.run ? this.bestHit : this.reward).draw(screenSeconds - WAIT_SECONDS);
    this.unlock.draw(summary.run?.unlock ?? null, this.game, this.art);
    this.rays.node.angle = -12 * screenSeconds;
    fade(this.rays, counted * (0.5 + 0.15 * pulse(screenSeconds, 0.6)));

    // A button that was off when a touch began ignores that touch, so Again needs a fresh one.
    for (const button of this.allButtons) button.interactable = !isLocked;
    this.buttons.opacity = toByte(isLocked ? 0.35 : 1);
  }
}
