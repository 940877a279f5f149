import { _decorator, Button, Label } from 'cc';
import type { Game } from '../../app/game';
import { MissionRound } from '../../app/missions/mission-round';
import type { Readout } from '../../app/missions/mission-round';
import type { ScreenName } from '../../app/navigation/router';
import { afterglow } from '../common/motion';
import { scaleTo, tint } from '../common/nodes';
import { ScreenView } from '../common/ScreenView';
import { StarRow } from '../common/StarRow';

const { ccclass, property } = _decorator;

/** The words are made this often, and not every frame. */
const WORDING_SECONDS = 0.1;
const POP_SECONDS = 0.35;

/** The HUD of any side mission's round. */
@ccclass('RoundHud')
export class RoundHud extends ScreenView {
  @property(Label) private count: Label = null!;
  @property(Label) private underCount: Label = null!;
  @property(StarRow) private hearts: StarRow = null!;
  @property(Label) private clock: Label = null!;
  @property(Label) private underClock: Label = null!;
  @property(Label) private hint: Label = null!;
  @property(Button) private pauseButton: Button = null!;

  private shown: Readout | null = null;
  private wordedSeconds = -Infinity;
  private poppedSeconds = -Infinity;

  isShownOn(screen: ScreenName, { playfield }: Game): boolean {
    return screen === 'play' && playfield.activity instanceof MissionRound;
  }

  protected bind(game: Game): void {
    this.onClick(this.pauseButton, () => game.pause());
  }

  open(): void {
    this.shown = null;
    this.wordedSeconds = this.poppedSeconds = -Infinity;
  }

  draw(): void {
    const { playfield, fieldSeconds } = this.game;
    if (playfield.activity instanceof MissionRound && fieldSeconds - this.wordedSeconds >= WORDING_SECONDS)
      this.word(playfield.activity.readout);
    const pop = 1 + 0.25 * afterglow(fieldSeconds - this.poppedSeconds, POP_SECONDS);
    scaleTo(this.hearts.node, pop);
    scaleTo(this.clock.node, pop);
  }

  private word(readout: Readout): void {
    const { shown } = this;
    const { fieldSeconds, palette } = this.game;
    const { hearts, clock, isUrgent } = readout;
    if (shown && (hearts !== shown.hearts || (isUrgent && clock !== shown.clock))) this.poppedSeconds = fieldSeconds;
    [this.shown, this.wordedSeconds] = [readout, fieldSeconds];
    this.count.string = readout.count;
    this.underCount.string = readout.underCount;
    this.underClock.string = readout.underClock;
    this.hint.string = readout.hint;
    this.clock.string = clock ?? '';
    tint(this.clock, isUrgent ? palette.danger : palette.text);
    this.hearts.node.active = hearts !== undefined;
    this.hearts.show(hearts ?? 0);
  }
}
