import { _decorator } from 'cc';
import { FlightRound } from '../../../app/missions/escape/flight-round';
import type { Layout } from '../../../app/navigation/layout';
import { Invitation } from '../../common/Invitation';
import { ScreenView } from '../../navigation/ScreenView';

const { ccclass, property } = _decorator;

/** Asks for the first tap. It is no part of the board, so that it is drawn in one call with the HUD. */
@ccclass('TakeOff')
export class TakeOff extends ScreenView<'playfield'> {
  @property({ type: Invitation, tooltip: 'Its parent keeps its place over the field' })
  private invitation: Invitation = null!;

  draw({ fieldRisePx }: Layout): void {
    const { activity } = this.game.playfield;
    const isWaiting = activity instanceof FlightRound && activity.rules.tappedStep === null;
    this.invitation.node.active = isWaiting;
    if (!isWaiting) return;
    this.invitation.node.parent?.setPosition(0, fieldRisePx);
    this.invitation.draw(activity.seconds);
  }
}
