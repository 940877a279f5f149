import { _decorator, Button, Label, Node, Sprite, UIOpacity } from 'cc';
import { dayInChina } from '../../app/daily';
import type { ScreenName } from '../../app/flow';
import type { Game } from '../../app/game';
import { streakDays } from '../../app/records/streaks';
import { recordLine, setupName } from '../../app/run-result';
import { formatNumber } from '../../app/texts';
import { easeOut, progress, pulse } from '../motion';
import { fade, tint, toByte } from '../nodes';
import { BestHitPanel } from './BestHitPanel';
import { drawEntrance, MENU_DIMMING } from './entrance';
import { ScreenView } from './ScreenView';
import { UnlockStrip } from './UnlockStrip';

const { ccclass, property } = _decorator;

/** The last miss is seen to land before the panel covers it. */
const WAIT_SECONDS = 0.25;
const COUNT_SECONDS = 0.7;
const DEFEAT_COLOUR = '#ff6b78';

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
  @property(UIOpacity) private buttons: UIOpacity = null!;
  @property(Button) private againButton: Button = null!;
  @property({ type: Label, tooltip: 'The button leads to a challenge that is waiting' }) private againLabel: Label =
    null!;
  @property({ type: Node, tooltip: 'The lower buttons where the host records no clip' }) private plainRow: Node = null!;
  @property({ type: Node, tooltip: 'The lower buttons where it does' }) private clipRow: Node = null!;
  @property({ type: [Button], tooltip: 'One in each row' }) private shareButtons: Button[] = [];
  @property({ type: [Label], tooltip: 'One in each row' }) private shareLabels: Label[] = [];
  @property({ type: [Button], tooltip: 'One in each row' }) private homeButtons: Button[] = [];
  @property(Button) private clipButton: Button = null!;

  private allButtons: Button[] = [];

  get screen(): ScreenName {
    return 'result';
  }

  get dimming(): number {
    return MENU_DIMMING * progress(this.game.flow.seconds, 2 * WAIT_SECONDS);
  }

  protected bind(game: Game): void {
    this.onClick(this.againButton, () => (game.inbox.isWaiting ? game.openChallenge() : game.again()));
    this.bestHit.bind();
    this.onClick(this.bestHit.button, () => game.theatre.watch(game.attempt));
    for (const button of this.shareButtons) this.onClick(button, () => game.sharer.share());
    for (const button of this.homeButtons) this.onClick(button, () => game.goHome());
    this.onClick(this.clipButton, () => game.sharer.publishClip());
    this.onClick(this.unlock.button, () => {
      if (game.result?.unlock) game.menus.equip(game.result.unlock.weapon);
    });
    this.clipRow.active = game.platform.recorder !== null;
    this.plainRow.active = !this.clipRow.active;
    this.allButtons = this.getComponentsInChildren(Button);
  }

  open(): void {
    const { result, palette, text, inbox, save } = this.game;
    if (!result) return;
    const { verdict, kind, mode, isTriumph } = result;
    this.heading.string = text(verdict ?? 'over');
    tint(this.heading, verdict === 'won' ? palette.gold : verdict === 'drawn' ? palette.rim : DEFEAT_COLOUR);
    this.facts.string = text(kind === 'daily' ? 'dailyFacts' : mode === 'boss' ? 'bossFacts' : 'runFacts', {
      difficulty: setupName(result, text),
      bosses: result.bossesBeaten,
      seconds: result.seconds,
      kills: result.kills,
      days: streakDays(save.streaks, dayInChina(result.minute)),
    });
    this.recordLabel.string = recordLine(result, text);
    tint(this.recordLabel, isTriumph ? palette.gold : palette.quietText);
    tint(this.recordFill, isTriumph ? palette.gold : palette.rim);
    tint(this.score, isTriumph ? palette.gold : palette.text);
    this.rays.node.active = isTriumph;
    this.againLabel.string = text(inbox.isWaiting ? 'openChallenge' : 'again');
    for (const label of this.shareLabels) label.string = text(verdict ? 'reply' : 'share');
    this.bestHit.show(result, palette, this.art);
  }

  draw(): void {
    const { result, flow } = this.game;
    const { seconds: screenSeconds, isLocked } = flow;
    if (!result) return;
    drawEntrance(this.panel, screenSeconds - WAIT_SECONDS);
    const counted = easeOut(progress(screenSeconds - WAIT_SECONDS, COUNT_SECONDS));
    this.score.string = formatNumber(result.score * counted);
    this.recordFill.fillRange = (counted * result.score) / Math.max(1, result.score, result.scoreToBeat);
    this.bestHit.draw(screenSeconds - WAIT_SECONDS);
    this.unlock.draw(result.unlock, this.game, this.art);
    this.rays.node.angle = -12 * screenSeconds;
    fade(this.rays, counted * (0.5 + 0.15 * pulse(screenSeconds, 0.6)));

    // A button that was off when a touch began ignores that touch, so Again needs a fresh one.
    for (const button of this.allButtons) button.interactable = !isLocked;
    this.buttons.opacity = toByte(isLocked ? 0.35 : 1);
  }
}
