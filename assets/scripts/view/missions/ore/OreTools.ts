import { _decorator, Button, Label, Node, UIOpacity } from 'cc';
import { DigRound } from '../../../app/missions/ore/dig-round';
import { ORE } from '../../../app/missions/ore/ore';
import type { Layout } from '../../../app/navigation/layout';
import type { Tool } from '../../../core/ore/dig';
import { toByte } from '../../common/nodes';
import { ScreenView } from '../../navigation/ScreenView';

const { ccclass, property } = _decorator;

const TOOLS: readonly Tool[] = ['undo', 'shuffle'];

@ccclass('OreTools')
export class OreTools extends ScreenView<'missions' | 'playfield'> {
  @property({ type: Node, tooltip: 'Keeps its place over the field, beside the turret' }) private bench: Node = null!;
  @property({ type: [Button], tooltip: 'Undo and shuffle' }) private buttons: Button[] = [];
  @property({ type: [UIOpacity], tooltip: 'Undo and shuffle' }) private opacities: UIOpacity[] = [];
  @property({ type: [Label], tooltip: 'Undo and shuffle: whether its one use is left' }) private notes: Label[] = [];

  private get round(): DigRound | null {
    const { activity } = this.game.playfield;
    return activity instanceof DigRound ? activity : null;
  }

  protected bind(): void {
    this.onEach(this.buttons, TOOLS, (tool) => this.round?.use(tool));
  }

  draw({ fieldRisePx }: Layout): void {
    this.bench.setPosition(0, fieldRisePx);
    const { words } = this.game.missions.of(ORE);
    TOOLS.forEach((tool, place) => {
      const [opacity, note] = [this.opacities[place], this.notes[place]];
      if (note) note.string = words(this.round?.rules.isSpent(tool) ? 'spent' : 'once');
      if (opacity) opacity.opacity = toByte(this.round?.rules.canUse(tool) ? 1 : 0.6);
    });
  }
}
