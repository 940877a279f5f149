import { _decorator, Label, Node, Prefab, Sprite, UIOpacity } from 'cc';
import type { Game } from '../../app/game';
import type { Layout } from '../../app/layout';
import { Caption } from '../Caption';
import { GameView } from '../GameView';
import { progress } from '../motion';
import { fade, toByte } from '../nodes';
import { spawn } from '../pool';
import { ScreenView } from './ScreenView';

const { ccclass, property } = _decorator;

const DIM_SECONDS = 0.2;
const NOTICE_SECONDS = 3.5;
const NOTICE_FADE_SECONDS = 0.2;

/** Makes each screen from its prefab, shows the one that the game is on, and any notice above it. */
@ccclass('ScreenStack')
export class ScreenStack extends GameView {
  @property({
    type: [Prefab],
    tooltip: 'They are made in this order, and later ones lie on top. Keep the Hud before the ReplayScreen.',
  })
  private screenPrefabs: Prefab[] = [];
  @property({ type: Node, tooltip: "Holds the side missions' boards, in the field" }) private boards: Node = null!;
  @property({ type: Sprite, tooltip: 'Darkens the field behind a menu' }) private scrim: Sprite = null!;
  @property(UIOpacity) private notice: UIOpacity = null!;
  @property(Label) private noticeLabel: Label = null!;

  private unmade: Prefab[] = [];
  private readonly views: ScreenView[] = [];
  private shows = -1;
  private shown: ScreenView[] = [];
  private dimming = 0;
  private dimmingAtOpen = 0;

  protected bind(game: Game): void {
    this.unmade = this.screenPrefabs.slice();
    game.chores.add('nodes', (isPlaying) => {
      // A menu is too large to make within a frame of play.
      if (!isPlaying) this.makeNext();
      return this.unmade.length === 0;
    });
  }

  draw(layout: Layout): void {
    const { flow, text } = this.game;
    const { seconds, notice } = flow;
    if (this.shows !== flow.shows) this.change();
    let goal = 0;
    for (const view of this.shown) {
      view.draw(layout);
      goal = Math.max(goal, view.dimming);
    }
    this.dimming = this.dimmingAtOpen + (goal - this.dimmingAtOpen) * progress(seconds, DIM_SECONDS);
    fade(this.scrim, this.dimming);

    const ageSeconds = notice?.ageSeconds ?? NOTICE_SECONDS;
    this.notice.node.active = ageSeconds < NOTICE_SECONDS;
    if (!notice || ageSeconds >= NOTICE_SECONDS) return;
    this.noticeLabel.string = text(notice.key);
    this.notice.opacity = toByte(Math.min(ageSeconds, NOTICE_SECONDS - ageSeconds) / NOTICE_FADE_SECONDS);
  }

  private change(): void {
    const { screen, shows } = this.game.flow;
    const canShow = (): boolean => this.views.some((view) => view.screen === screen && view.isShownOn(screen));
    while (this.unmade.length > 0 && !canShow()) this.makeNext();
    if (!canShow()) throw new Error(`No prefab under Screens shows the ${screen} screen.`);
    this.shows = shows;
    this.shown = this.views.filter((view) => view.isShownOn(screen));
    for (const view of this.views) view.node.active = this.shown.includes(view);
    for (const view of this.shown) view.open();
    this.dimmingAtOpen = this.dimming;
  }

  private makeNext(): void {
    const { game } = this;
    const prefab = this.unmade.shift();
    if (!prefab) return;
    const view = spawn(prefab, ({ isInField }) => (isInField ? this.boards : this.node), ScreenView);
    view.attach(game, this.wardrobe);
    for (const caption of view.getComponentsInChildren(Caption)) caption.translate(game.platform.language);
    this.views.push(view);
    this.unmade = this.unmade.concat(view.followers);
    // One that only adds to others can find its screen up already.
    if (view.screen !== null || !view.isShownOn(game.screen)) return;
    view.node.active = true;
    view.open();
    this.shown.push(view);
  }
}
