import { _decorator, Node, Sprite } from 'cc';
import type { FieldEffect } from '../../app/effects/field-effect';
import type { Activity } from '../../app/field/activity';
import type { LiveRun } from '../../app/runs/live-run';
import type { RunEvent } from '../../core/events';
import { bossEffect } from '../../core/shot';
import { GameView } from '../common/GameView';
import { afterglow, pulse } from '../common/motion';
import { fade } from '../common/nodes';
import type { PictureSet } from '../themes/picture-set';
import { FieldLayer } from './FieldLayer';

const { ccclass, property } = _decorator;

const SHAKE_SECONDS = 0.4;
const SHAKE_PX_PER_KILL = 6;
const MISS_SHAKE_PX = 10;
const BOSS_SHAKE_PX = { shrug: 0, chip: 8, strip: 14, kill: 34 };
const ESCAPE_SHAKE_PX = 28;
const ALARM_SECONDS = 0.7;

/** Feeds the run to every layer under it, and shakes them together. */
@ccclass('FieldView')
export class FieldView extends GameView<'playfield' | 'settings'> {
  @property(Node) private shaker: Node = null!;
  @property({ type: Sprite, tooltip: 'Reddens the edges of the screen at a miss' }) private alarm: Sprite = null!;

  private layers: FieldLayer[] = [];
  private shown: LiveRun | Activity | null = null;
  private shownArt: PictureSet | null = null;
  private shakePx = 0;
  private shakenSeconds = -Infinity;
  private missedSeconds = -Infinity;

  protected bind(): void {
    this.layers = this.getComponentsInChildren(FieldLayer);
    for (const layer of this.layers) this.attachChild(layer);
  }

  draw(): void {
    const { playfield } = this.game;
    const { shownLive: live, events, seconds: fieldSeconds, isInFront, isDemo } = playfield;
    if (this.art !== this.shownArt) (this.shownArt = this.art).applyTo(this.shaker);
    if ((live ?? playfield.inField) !== this.shown) this.change(live, events);
    if (playfield.effects.length > 0) for (const effect of playfield.effects) this.showEffect(effect);
    for (const event of events) {
      if (event.kind === 'shot' && event.shot.kills > 1) this.shake(SHAKE_PX_PER_KILL * Math.min(4, event.shot.kills));
      const onBoss = event.kind === 'shot' ? bossEffect(event.shot) : undefined;
      if (onBoss) this.shake(BOSS_SHAKE_PX[onBoss]);
      if (event.kind === 'miss') this.shake(MISS_SHAKE_PX);
      if (event.kind === 'escape') this.shake(ESCAPE_SHAKE_PX);
      if (['miss', 'escape', 'surge', 'warning'].includes(event.kind)) this.missedSeconds = fieldSeconds;
      for (const layer of this.layers) layer.answer(event);
    }
    const playing = isInFront && live ? live.run : null;
    const gun = isInFront || isDemo ? playfield.shownGun : null;
    const preview = gun?.trigger.isCharging ? gun.previewShot() : null;
    for (const layer of this.layers) layer.draw(preview);

    const reachPx =
      this.game.settings.switches.shake && !isDemo
        ? this.shakePx * afterglow(fieldSeconds - this.shakenSeconds, SHAKE_SECONDS)
        : 0;
    this.shaker.setPosition(reachPx * Math.sin(fieldSeconds * 83), reachPx * Math.cos(fieldSeconds * 67));

    const onLastLamp = playing !== null && playing.misses === playing.tuning.missesPerRun - 1;
    const alarm = Math.max(
      afterglow(fieldSeconds - this.missedSeconds, ALARM_SECONDS),
      onLastLamp ? 0.15 + 0.2 * pulse(fieldSeconds, 0.9) : 0,
    );
    fade(this.alarm, alarm);
  }

  /** A restored run, or a replay that has jumped, has meteors that no layer saw enter. */
  private change(live: LiveRun | null, events: readonly RunEvent[]): void {
    this.shown = live ?? this.game.playfield.inField;
    this.shakenSeconds = this.missedSeconds = -Infinity;
    const meteors = live && !live.run.isOver ? live.run.meteors : [];
    const unseen = meteors.filter(
      (meteor) => !events.some((event) => event.kind === 'enter' && event.meteor === meteor),
    );
    for (const layer of this.layers) {
      layer.clear();
      for (const meteor of unseen) layer.answer({ kind: 'enter', meteor });
    }
  }

  private showEffect(effect: FieldEffect): void {
    for (const layer of this.layers) layer.showEffect(effect);
    if (effect.kind !== 'jolt') return;
    this.shake(MISS_SHAKE_PX);
    this.missedSeconds = this.game.playfield.seconds;
  }

  private shake(px: number): void {
    this.shakePx = px;
    this.shakenSeconds = this.game.playfield.seconds;
  }
}
