import { _decorator, Button, Label } from 'cc';
import { MenuScreen } from '../navigation/MenuScreen';

const { ccclass, property } = _decorator;

/** A mission's question, such as whether to take on a friend's card. */
@ccclass('PromptScreen')
export class PromptScreen extends MenuScreen<'missions'> {
  @property(Label) private heading: Label = null!;
  @property(Label) private subject: Label = null!;
  @property(Label) private figure: Label = null!;
  @property(Label) private note: Label = null!;
  @property(Button) private mainButton: Button = null!;
  @property(Label) private mainLabel: Label = null!;
  @property(Button) private otherButton: Button = null!;
  @property(Label) private otherLabel: Label = null!;

  protected bind(): void {
    const { prompt } = this.game.missions;
    this.onClick(this.mainButton, () => prompt.question?.main.act());
    this.onClick(this.otherButton, () => prompt.question?.other.act());
  }

  open(): void {
    const { question } = this.game.missions.prompt;
    if (!question) return;
    this.heading.string = question.heading;
    this.subject.string = question.subject;
    this.figure.string = question.figure;
    this.note.string = question.note;
    this.mainLabel.string = question.main.label;
    this.otherLabel.string = question.other.label;
  }
}
