import { _decorator, Button, Component, Label } from 'cc';
import type { Loadout } from '../../app/progress/loadout';
import type { LevelOutcome } from '../../app/runs/summary';
import type { ViewStyle } from '../common/GameView';
import { RewardFlight } from '../common/RewardFlight';
import { RewardStrip } from '../progress/RewardStrip';
import { StarGoals } from '../progress/StarGoals';

const { ccclass, property } = _decorator;

const STARS_WAIT_SECONDS = 0.3;
const FLIGHT_WAIT_SECONDS = 1;

/** The middle of a level's result: its stars, and the next reward or else the offer of a hint. */
@ccclass('LevelPanel')
export class LevelPanel extends Component {
  @property(StarGoals) private goals: StarGoals = null!;
  @property({ type: Label, tooltip: 'After a challenge' }) private note: Label = null!;
  @property(RewardStrip) strip: RewardStrip = null!;
  @property({ type: RewardFlight, tooltip: 'From the stars to the strip' }) private flight: RewardFlight = null!;
  @property({ type: Button, tooltip: "In the strip's place" }) hintButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown when the main button leads on' }) retryButton: Button = null!;
  @property(Button) replayButton: Button = null!;

  draw(outcome: LevelOutcome, loadout: Loadout, seconds: number, style: ViewStyle): void {
    const { stars, heldStars, starLines, offersHint, earned } = outcome;
    this.goals.draw(starLines, stars, heldStars, seconds - STARS_WAIT_SECONDS, style.palette);
    this.note.string = outcome.note;
    this.hintButton.node.active = offersHint;
    this.strip.node.active = !offersHint;
    this.strip.draw(loadout, earned, seconds, style);
    this.flight.draw(stars[0] ? seconds - FLIGHT_WAIT_SECONDS : 0);
  }
}
