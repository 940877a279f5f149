import { _decorator, Button, Label } from 'cc';
import type { Summary } from '../../app/runs/summary';
import type { GamePart } from '../common/GameView';
import { RewardFlight } from '../common/RewardFlight';
import { RewardStrip } from '../progress/RewardStrip';
import { StarGoals } from '../progress/StarGoals';
import { ResultFrame } from './ResultFrame';

const { ccclass, property } = _decorator;

const STARS_WAIT_SECONDS = 0.3;
const FLIGHT_WAIT_SECONDS = 1;

/** The end of a level: its stars, and the next reward or else the offer of a hint. */
@ccclass('LevelResultScreen')
export class LevelResultScreen<Needs extends GamePart = never> extends ResultFrame<
  Needs | 'lineup' | 'loadout' | 'replayViewer'
> {
  @property(StarGoals) private goals: StarGoals = null!;
  @property({ type: Label, tooltip: 'What a challenge earned, or what a boss has lost' }) protected note: Label = null!;
  @property(RewardStrip) private strip: RewardStrip = null!;
  @property({ type: RewardFlight, tooltip: 'From the stars to the strip' }) private flight: RewardFlight = null!;
  @property({ type: Button, tooltip: "In the strip's place" }) private hintButton: Button = null!;
  @property({ type: Button, tooltip: 'Shown when the main button leads on' }) private retryButton: Button = null!;
  @property(Button) private replayButton: Button = null!;

  protected bind(): void {
    const { game } = this;
    super.bind();
    this.onClick(this.replayButton, () => game.replayViewer.open(game.lineup.run?.taped ?? null));
    this.onClick(this.retryButton, () => game.playfield.activity?.again());
    this.onClick(this.hintButton, () => game.lineup.run?.again(true));
    this.onClick(this.strip.button, () => {
      const earned = this.summary?.level?.earned;
      if (earned) game.loadout.wear(earned);
      else game.router.open('skins');
    });
  }

  protected showMiddle({ level, next }: Summary): void {
    this.retryButton.node.active = next !== undefined;
    this.note.string = level?.conquest?.news ?? level?.note ?? '';
    this.hintButton.node.active = level?.offersHint ?? false;
    this.strip.node.active = !level?.offersHint;
  }

  protected drawMiddle({ level }: Summary, seconds: number): void {
    if (!level) return;
    const { stars, heldStars, starLines, earned } = level;
    this.goals.draw(starLines, stars, heldStars, seconds - STARS_WAIT_SECONDS, this.palette);
    this.strip.draw(this.game.loadout, earned, seconds, this);
    this.flight.draw(stars[0] ? seconds - FLIGHT_WAIT_SECONDS : 0);
  }
}
