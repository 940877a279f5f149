import { _decorator, easing, Node } from 'cc';
import type { Layout } from '../../app/navigation/layout';
import { progress } from '../common/motion';
import { ScreenView } from './ScreenView';

const { ccclass, property } = _decorator;

const LOOP_SECONDS = 2.4;
const TURN_SECONDS = 0.7;

/** Covers everything while a phone lies on its side, and asks for it to be turned. */
@ccclass('TurnScreen')
export class TurnScreen extends ScreenView {
  @property(Node) private cover: Node = null!;
  @property(Node) private phone: Node = null!;

  draw({ isSideways }: Layout): void {
    this.cover.active = isSideways;
    if (!isSideways) return;
    const turned = progress((this.game.router.seconds % LOOP_SECONDS) - TURN_SECONDS, TURN_SECONDS);
    this.phone.angle = 90 * (1 - easing.cubicInOut(turned));
  }
}
