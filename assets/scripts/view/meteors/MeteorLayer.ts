import { _decorator, Prefab, UIOpacity } from 'cc';
import type { RunEvent } from '../../core/events';
import { destroys } from '../../core/shot';
import type { Shot } from '../../core/shot';
import { progress } from '../common/motion';
import { toByte } from '../common/nodes';
import type { Pool } from '../common/pool';
import { FieldLayer } from '../field/FieldLayer';
import { MeteorView } from './MeteorView';

const { ccclass, property } = _decorator;

/** What is left of the sky fades away, so that the result is read against space. */
const CLEAR_SECONDS = 0.6;

@ccclass('MeteorLayer')
export class MeteorLayer extends FieldLayer<'router' | 'warmUp'> {
  @property(Prefab) private meteorPrefab: Prefab = null!;
  @property(UIOpacity) private opacity: UIOpacity = null!;

  private views: Pool<MeteorView> = null!;

  protected bind(): void {
    this.views = this.poolOf(this.meteorPrefab, this.node, MeteorView);
    this.game.warmUp.add('nodes', this.views.filling(16, 4));
  }

  clear(): void {
    this.views.clear();
  }

  answer(event: RunEvent): void {
    if (event.kind === 'enter') this.views.take().follow(event.meteor, this.palette, this.art);
  }

  draw(preview: Shot | null): void {
    const { seconds } = this;
    const { router } = this.game;
    const { live, isInFront } = this.game.playfield;
    const { screen } = router;
    if (!live) return;
    this.opacity.opacity = toByte(
      screen === 'result' ? 1 - progress(router.seconds, CLEAR_SECONDS) : isInFront || !live.run.isOver ? 1 : 0,
    );
    const { run } = live;
    const speed = run.sky.fall.speedAt(run.step);
    this.views.sweep((view) => {
      const { meteor } = view;
      if (!run.meteors.includes(meteor)) return false;
      const place = live.drawnPlaceOf(meteor);
      view.draw(seconds, place, speed * (meteor.speed ?? 1), preview !== null && destroys(preview, meteor));
      return true;
    });
  }
}
