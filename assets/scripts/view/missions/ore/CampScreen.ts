import { _decorator, Button, Label } from 'cc';
import type { Game } from '../../../app/game';
import { CAMP_SCREEN, ORE } from '../../../app/missions/ore/ore';
import { BOARD_PLACES } from '../../../app/missions/ore/top-scores';
import type { OreScore } from '../../../app/missions/ore/top-scores';
import type { ScreenName } from '../../../app/navigation/router';
import { formatNumber } from '../../../app/text/texts';
import { ORE_DIFFICULTIES, SEAMS } from '../../../core/ore/ore-tuning';
import { Chooser } from '../../common/Chooser';
import { MenuScreen } from '../../common/MenuScreen';

const { ccclass, property } = _decorator;

/** Ore Rush's difficulties, each with its top ten. */
@ccclass('CampScreen')
export class CampScreen extends MenuScreen {
  @property({ type: Chooser, tooltip: 'Easy and Hard' }) private difficulty: Chooser = null!;
  @property(Label) private terms: Label = null!;
  @property({ type: Label, tooltip: 'A line for each place' }) private scores: Label = null!;
  @property({ type: Label, tooltip: 'A line for each place' }) private outcomes: Label = null!;
  @property(Button) private startButton: Button = null!;
  @property(Button) private backButton: Button = null!;

  get screen(): ScreenName {
    return CAMP_SCREEN;
  }

  protected bind({ missions }: Game): void {
    const ore = missions.of(ORE);
    this.onClick(this.startButton, () => ore.start());
    this.onClick(this.backButton, () => missions.backToList());
    this.onEach(this.difficulty.buttons, ORE_DIFFICULTIES, (difficulty) => {
      ore.choose(difficulty);
      this.open();
    });
  }

  open(): void {
    const ore = this.game.missions.of(ORE);
    const { kinds, layers, seconds } = SEAMS[ore.difficulty];
    const top = ore.board.top(ore.difficulty);
    const column = (cellOf: (entry: OreScore) => string): string =>
      Array.from({ length: BOARD_PLACES }, (_, place) => {
        const entry = top[place];
        return entry ? cellOf(entry) : '-';
      }).join('\n');
    this.difficulty.show(ORE_DIFFICULTIES.indexOf(ore.difficulty), this.game.palette);
    this.terms.string = ore.words('terms', { kinds, layers: layers.length, seconds });
    this.scores.string = column(({ score }) => formatNumber(score));
    this.outcomes.string = column((entry) => ore.outcomeOf(entry));
  }
}
