import { _decorator, Button, Label, Node } from 'cc';
import type { BackupPage } from '../../app/menus/backups';
import { componentUnder } from '../common/nodes';
import { MenuScreen } from '../navigation/MenuScreen';
import { HoldingsColumn } from './HoldingsColumn';

const { ccclass, property } = _decorator;

/** Sends a backup card, or asks whether to restore from one. */
@ccclass('BackupScreen')
export class BackupScreen extends MenuScreen<'backups'> {
  @property(Label) private lead: Label = null!;
  @property(Node) private table: Node = null!;
  @property({ type: Node, tooltip: "In the table's place, for a card that cannot be read" })
  private warning: Node = null!;
  @property(HoldingsColumn) private onCard: HoldingsColumn = null!;
  @property(HoldingsColumn) private onDevice: HoldingsColumn = null!;
  @property(Label) private note: Label = null!;
  @property({ type: [Button], tooltip: 'The large one first. Each has a Label under it.' })
  private buttons: Button[] = [];
  private drawn: BackupPage | null = null;

  protected bind(): void {
    this.buttons.forEach((button, place) => this.onClick(button, () => this.drawn?.actions[place]?.act()));
  }

  open(): void {
    this.draw();
  }

  draw(): void {
    const { page } = this.game.backups;
    if (!page || page === this.drawn) return;
    this.drawn = page;
    this.lead.string = this.text(page.lead);
    this.table.active = page.onDevice !== undefined;
    this.warning.active = page.onDevice === undefined;
    this.onCard.draw(page.onCard);
    this.onDevice.draw(page.onDevice);
    this.note.node.active = page.note !== undefined;
    if (page.note) this.note.string = this.text(page.note);
    this.buttons.forEach(({ node }, place) => {
      const action = page.actions[place];
      node.active = action !== undefined;
      if (action) componentUnder(node, Label).string = action.label;
    });
  }
}
