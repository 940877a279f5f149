import { _decorator, Button, Label, Node, Sprite } from 'cc';
import type { Game } from '../../../app/game';
import { BATTLE_SCREEN } from '../../../app/missions/wingmen/battle-watch';
import { NOTICE_SECONDS } from '../../../app/missions/wingmen/corner-notices';
import { isSortie } from '../../../app/missions/wingmen/sortie-store';
import { WINGMEN } from '../../../app/missions/wingmen/wingmen';
import type { Wingmen } from '../../../app/missions/wingmen/wingmen';
import { progress } from '../../common/motion';
import { tint } from '../../common/nodes';
import { ScreenView } from '../../common/ScreenView';

const { ccclass, property } = _decorator;

const FADE_SECONDS = 0.25;

/** Over every screen: the corner notices, and the button that calls up the list where a touch is free. */
@ccclass('WingOverlay')
export class WingOverlay extends ScreenView {
  @property({ type: [Sprite], tooltip: 'They take no touches' }) private noticeGrounds: Sprite[] = [];
  @property([Label]) private noticeLabels: Label[] = [];
  @property({ type: [Button], tooltip: 'Over a pause or a result, and over a battle' }) private listButtons: Button[] =
    [];
  @property({ type: [Node], tooltip: 'One on each button, while a pilot waits' }) private dots: Node[] = [];

  private wingmen: Wingmen = null!;

  isShownOn(): boolean {
    return true;
  }

  protected bind({ missions }: Game): void {
    this.wingmen = missions.of(WINGMEN);
    for (const button of this.listButtons) this.onClick(button, () => this.wingmen.navigation.pressList());
  }

  open(): void {
    const { screen, replayViewer } = this.game;
    const isOverMenu = (screen === 'pause' || screen === 'result') && !replayViewer.broadcast;
    const isShown = [isOverMenu && this.wingmen.sortieStore.log.bays.some(isSortie), screen === BATTLE_SCREEN];
    this.listButtons.forEach(({ node }, place) => (node.active = isShown[place] ?? false));
  }

  draw(): void {
    const { wingmen, game } = this;
    if (game.screen !== 'play') for (const dot of this.dots) dot.active = wingmen.needsPlayer;
    for (let place = 0, ground = this.noticeGrounds[0]; ground; ground = this.noticeGrounds[++place]) {
      const notice = wingmen.notices.shown[place];
      const label = this.noticeLabels[place];
      ground.node.active = notice !== undefined;
      if (!notice || !label) continue;
      label.string = notice.text;
      tint(label, game.palette[notice.tone]);
      tint(
        ground,
        game.palette[notice.tone],
        0.92 * progress(Math.min(notice.ageSeconds, NOTICE_SECONDS - notice.ageSeconds), FADE_SECONDS),
      );
    }
  }
}
