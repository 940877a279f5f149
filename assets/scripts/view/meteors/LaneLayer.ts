import { _decorator, Prefab } from 'cc';
import type { RunEvent } from '../../core/events';
import type { Convoy } from '../../core/meteors/meteor';
import { FieldLayer } from '../common/FieldLayer';
import type { Pool } from '../common/pool';
import { Lane } from './Lane';

const { ccclass, property } = _decorator;

@ccclass('LaneLayer')
export class LaneLayer extends FieldLayer<'warmUp'> {
  @property(Prefab) private lanePrefab: Prefab = null!;

  private lanes: Pool<Lane> = null!;
  private newest: Convoy | null = null;

  private readonly stillLit = (lane: Lane): boolean => {
    const { live, seconds } = this;
    return live !== null && lane.draw(live.run, seconds);
  };

  protected bind(): void {
    this.lanes = this.poolOf(this.lanePrefab, this.node, Lane);
    this.game.warmUp.add('nodes', this.lanes.filling(3, 3));
  }

  clear(): void {
    this.lanes.clear();
    this.newest = null;
  }

  answer(event: RunEvent): void {
    if (event.kind === 'over') this.clear();
    const convoy = event.kind === 'enter' ? event.meteor.convoy : null;
    if (!convoy || convoy === this.newest) return;
    this.newest = convoy;
    this.lanes.take().light(convoy, this.seconds);
  }

  draw(): void {
    this.lanes.sweep(this.stillLit);
  }
}
