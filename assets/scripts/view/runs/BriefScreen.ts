import { _decorator, Button, Label, Node, Sprite } from 'cc';
import { winningScoreIn } from '../../app/formats/challenge';
import type { Challenge } from '../../app/formats/challenge';
import { dailySetup, dayInChina, minuteNow, minutesToNextDay } from '../../app/rules/daily';
import type { RunKind } from '../../app/runs/run-kind';
import { setupName } from '../../app/runs/run-wording';
import { dailyBest } from '../../app/save/boards';
import { streakDays, wasPlayedOn } from '../../app/save/streaks';
import { formatNumber } from '../../app/text/format';
import { lookOf } from '../../app/weapons/all-looks';
import type { Weapon } from '../../core/weapons/weapon';
import { Invitation } from '../common/Invitation';
import { tint } from '../common/nodes';
import { MenuScreen } from '../navigation/MenuScreen';

const { ccclass, property } = _decorator;

/** Says what a challenge or the daily sky asks. As on the title, any touch that misses its button starts the run. */
@ccclass('BriefScreen')
export class BriefScreen extends MenuScreen<'lineup' | 'loadout' | 'platform' | 'saveFile'> {
  @property(Label) private heading: Label = null!;
  @property(Label) private caption: Label = null!;
  @property({ type: Label, tooltip: 'For a challenge' }) private score: Label = null!;
  @property({ type: Node, tooltip: 'For the daily sky' }) private week: Node = null!;
  @property({ type: [Sprite], tooltip: 'Today last. Each lights if its sky was played.' }) private days: Sprite[] = [];
  @property(Label) private facts: Label = null!;
  @property(Sprite) private barrel: Sprite = null!;
  @property(Label) private weapon: Label = null!;
  @property(Label) private terms: Label = null!;
  @property(Invitation) private invitation: Invitation = null!;
  @property(Button) private homeButton: Button = null!;

  private shownKind: RunKind | null = null;
  private shownMinute = 0;

  get dimming(): number {
    return 0.6;
  }

  protected bind(): void {
    const { game } = this;
    this.onClick(this.homeButton, () => game.router.reset());
  }

  open(): void {
    this.shownKind = null;
  }

  draw(): void {
    const { lineup, platform, router } = this.game;
    const { briefed } = lineup;
    this.invitation.draw(router.seconds);
    // Another link can come, and midnight can pass, while it is up.
    const minute = minuteNow(platform);
    if (!briefed || (briefed === this.shownKind && minute === this.shownMinute)) return;
    [this.shownKind, this.shownMinute] = [briefed, minute];
    this.week.active = !briefed.rival;
    this.score.node.active = !this.week.active;
    if (briefed.rival) this.showLink(briefed.rival, minute);
    else this.showDaily(minute);
  }

  private showLink(challenge: Challenge, minute: number): void {
    const sky = setupName({ ...challenge.setup, minute }, this.text);
    const winningScore = winningScoreIn(challenge, this.game.saveFile.data.callsign);
    if (winningScore === undefined) this.showChallenge(challenge, sky);
    else this.showVictory(challenge, sky, winningScore);
  }

  private showVictory({ callsign, score }: Challenge, difficulty: string, winningScore: number): void {
    const { text } = this;
    this.heading.string = text('youWon');
    this.caption.string = text('replyFrom', { callsign: String(callsign) });
    this.score.string = formatNumber(winningScore);
    this.facts.string = text('replyFacts', { difficulty, points: score });
    this.terms.string = text('rematchTerms');
    this.invitation.prompt.string = text('startRematch');
    this.showWeapon(this.game.lineup.weapon);
  }

  private showChallenge({ setup, callsign, score, bestHit }: Challenge, difficulty: string): void {
    const { text } = this;
    const save = this.game.saveFile.data;
    this.heading.string = text('challenge');
    this.caption.string = text(callsign === save.callsign ? 'challengeOwn' : 'challengeFrom', {
      callsign: String(callsign),
    });
    this.score.string = formatNumber(score);
    this.facts.string = text('challengeFacts', { difficulty, kills: bestHit.kills });
    this.terms.string = text('challengeTerms');
    this.invitation.prompt.string = text('startChallenge');
    this.showWeapon(setup.weapon);
  }

  private showDaily(minute: number): void {
    const { text, palette } = this;
    const save = this.game.saveFile.data;
    const today = dayInChina(minute);
    const [best, days] = [dailyBest(save.runs, today), streakDays(save.streaks, today)];
    this.heading.string = text('dailyHeading');
    this.caption.string = days > 0 ? text('streak', { days }) : text('noStreak');
    this.days.forEach((day, place) => {
      const isPlayed = wasPlayedOn(save.streaks, today + 1 + place - this.days.length);
      tint(day, isPlayed ? palette.gold : palette.quietText, isPlayed ? 1 : 0.25);
    });
    this.facts.string = best ? text('dailyToBeat', { points: best.score }) : text('dailyUnplayed');
    this.terms.string = text('dailyTerms', { hours: Math.ceil(minutesToNextDay(minute) / 60) });
    this.invitation.prompt.string = text('start');
    this.showWeapon(dailySetup(today).weapon);
  }

  private showWeapon(weapon: Weapon): void {
    const { text } = this;
    const { loadout } = this.game;
    const look = lookOf(weapon);
    const name = text(look.title);
    this.barrel.spriteFrame = this.art.barrelOf(weapon);
    this.weapon.string = `${loadout.owns(weapon) ? name : text('onLoan', { weapon: name })}\n${text(look.detail)}`;
    tint(this.weapon, look.colour);
  }
}
