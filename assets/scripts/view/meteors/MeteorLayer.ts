import { _decorator, Prefab, UIOpacity } from 'cc';
import { killDelaySeconds } from '../../app/play/kill-timing';
import type { RunEvent } from '../../core/events';
import { isBoss } from '../../core/kinds';
import { isKill } from '../../core/shot/shot';
import type { Shot } from '../../core/shot/shot';
import { FieldLayer } from '../common/FieldLayer';
import { progress } from '../common/motion';
import { toByte } from '../common/nodes';
import type { Pool } from '../common/pool';
import { MeteorView } from './MeteorView';

const { ccclass, property } = _decorator;

/** What is left of the sky fades away, so that the result is read against space. */
const CLEAR_SECONDS = 0.6;
/** The demo's meteors are in the field from its start, and are still there when it is left. */
const DEMO_FADE_SECONDS = 0.3;

function killedIn({ strikes }: Shot): number[] {
  return strikes.filter(isKill).map(({ targetId }) => targetId);
}

/** Every meteor but the parts of a level's boss. */
@ccclass('MeteorLayer')
export class MeteorLayer extends FieldLayer<'router' | 'warmUp'> {
  @property(Prefab) private meteorPrefab: Prefab = null!;
  @property(UIOpacity) private opacity: UIOpacity = null!;

  private views: Pool<MeteorView> = null!;
  private wasDemo = false;
  private changedSeconds = 0;
  /** The views are those of a demo that has been left. They stand still and fade. */
  private isLeaving = false;

  get holdsMeteors(): boolean {
    return true;
  }

  protected bind(): void {
    this.views = this.poolOf(this.meteorPrefab, this.node, MeteorView);
    this.game.warmUp.add('nodes', this.views.filling(16, 4));
  }

  clear(): void {
    this.isLeaving = this.wasDemo;
    this.wasDemo = this.isDemo;
    this.changedSeconds = this.seconds;
    if (!this.isLeaving) this.views.clear();
  }

  answer(event: RunEvent): void {
    if (event.kind === 'shot') this.strike(event.shot);
    if (event.kind !== 'enter' || isBoss(event.meteor.size)) return;
    if (this.isLeaving) this.finishLeaving();
    this.views.take().follow(event.meteor, this.theme, this.art);
  }

  draw(preview: Shot | null): void {
    const { live, seconds } = this;
    const opacity = toByte(this.visibleShare);
    this.opacity.opacity = opacity;
    if (this.isLeaving && opacity === 0) this.finishLeaving();
    if (!live || this.isLeaving) return;
    const { run } = live;
    const speed = run.sky.fall.speedAt(run.step);
    const doomed = preview?.strikes.length ? new Set(killedIn(preview)) : null;
    this.views.sweep((view) => {
      const { meteor } = view;
      if (!run.meteors.includes(meteor)) {
        view.drawStruck();
        return seconds < view.burstSeconds;
      }
      const place = live.drawnPlaceOf(meteor);
      view.draw(seconds, place, speed * (meteor.speed ?? 1), doomed?.has(meteor.id) ?? false);
      return true;
    });
  }

  private strike(shot: Shot): void {
    const killedIds = killedIn(shot);
    this.views.sweep((view) => {
      const place = killedIds.indexOf(view.meteor.id);
      if (place >= 0) view.burstSeconds = this.seconds + killDelaySeconds(place, killedIds.length);
      return true;
    });
  }

  private get visibleShare(): number {
    const { router, playfield } = this.game;
    const faded = progress(this.seconds - this.changedSeconds, DEMO_FADE_SECONDS);
    if (this.isLeaving) return playfield.isPaused ? 0 : 1 - faded;
    if (this.isDemo) return router.screen === 'feed' ? 1 : faded;
    if (router.screen === 'result') return 1 - progress(router.seconds, CLEAR_SECONDS);
    return playfield.isInFront || !this.live?.run.isOver ? 1 : 0;
  }

  private finishLeaving(): void {
    this.isLeaving = false;
    this.views.clear();
  }
}
